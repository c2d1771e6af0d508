package clock

import "time"

// Thread is what the system has counted for a thread since it began.
type Thread struct {
	// Ran is its time on a processor, and Waited its time in the queue for one. A wait is added only when it ends.
	Ran, Waited time.Duration
	// Ready is true while it is running or in the queue.
	Ready bool
}

// Census lists all of a program's threads by their ids. It returns nil where the system cannot tell.
type Census func() map[int]Thread

// account works out how much of the time that passes is a program's own.
type account struct {
	limit  time.Duration
	census Census
	// threads are as they were at the last census, which was sinceCensus ago.
	threads     map[int]history
	sinceCensus time.Duration

	passed time.Duration
	// ran is for all the threads together, and busiest for the one that ran most.
	ran, busiest time.Duration
	// keptWaiting is the time for which other programs had the processors.
	keptWaiting time.Duration
	// maybeWaiting is the most that a wait which has not ended may yet add to that.
	maybeWaiting time.Duration
}

// history follows a thread from one census to the next.
type history struct {
	Thread
	// queued is the wait that it is in now, and ranHere its running since the account was opened.
	queued, ranHere time.Duration
	// unseen is the most for which it may have been in that wait before a census could tell.
	unseen time.Duration
}

// charged is never less than the program's use of the processors, so its own busy threads buy it nothing.
func (a *account) charged() time.Duration {
	return max(a.passed-a.keptWaiting-a.maybeWaiting, min(a.passed, a.ran))
}

// starved ends a wait that might otherwise never end.
func (a *account) starved() bool {
	const mostStretch = 20
	return (a.passed-time.Minute)/mostStretch > a.limit
}

func (a *account) verdict() Verdict {
	// On an idle machine, threads that had to take turns here might have run side by side.
	tookTurns := a.keptWaiting > a.limit/4 && a.ran-a.busiest > a.limit/4
	switch {
	case a.charged() < a.limit:
		return Starved
	case a.threads == nil || tookTurns:
		return Unsure
	}
	return Spent
}

// pass takes the first census only after a tick, so that a quick answer costs none.
func (a *account) pass(gap time.Duration) {
	if a.threads == nil {
		a.begin(gap)
		return
	}
	a.passed += gap
	a.sinceCensus += gap
	due := a.sinceCensus >= min(a.limit/50, longestGap)
	if due || a.charged() >= a.limit {
		a.settle(a.census())
	}
}

func (a *account) begin(gap time.Duration) {
	var threads map[int]Thread
	if a.census != nil {
		threads = a.census()
	}
	if threads == nil {
		a.passed += gap
		return
	}
	a.passed += min(gap, tick) // a late tick shows a busy machine, and the program may not have run at all
	a.threads = map[int]history{}
	for id, thread := range threads {
		a.threads[id] = history{Thread: thread}
	}
}

// settle credits the longest wait of any thread, less the time for which the program's other threads ran.
func (a *account) settle(threads map[int]Thread) {
	next := make(map[int]history, len(threads))
	var ran, longestWanted time.Duration
	for id, thread := range threads {
		before := a.threads[id]
		running := max(0, thread.Ran-before.Ran)
		now := history{Thread: thread, ranHere: before.ranHere + running}
		if thread.Ready && running == 0 {
			now.queued = before.queued + a.sinceCensus
			now.unseen = before.unseen
		}
		now.Waited = max(before.Waited, thread.Waited+now.queued)
		ran += running
		longestWanted = max(longestWanted, running+now.Waited-before.Waited)
		a.busiest = max(a.busiest, now.ranHere)
		next[id] = now
	}
	a.maybeWaiting = 0
	for id, now := range next {
		if now.Ready && now.queued == 0 {
			now.unseen = max(0, a.sinceCensus-ran)
			next[id] = now
		}
		a.maybeWaiting = max(a.maybeWaiting, now.unseen)
	}
	a.ran += ran
	a.keptWaiting += max(0, longestWanted-ran)
	a.threads, a.sinceCensus = next, 0
}
