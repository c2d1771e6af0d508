package host_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/room/wire"
)

// BenchmarkClass plays rounds with 300 of the game's own guests, against a host in a process of its own. It times
// choices that are all sent at once, until the last is acknowledged, and a reveal, until the last student has it.
func BenchmarkClass(b *testing.B) {
	b.Run("table", func(b *testing.B) { measureClass(b, room.ClassOrder{Activity: "table"}, "1") })
	b.Run("race", func(b *testing.B) {
		measureClass(b, room.ClassOrder{Activity: "race"}, strings.Repeat("alpha north;", 19)+"gamma")
	})
}

// attendee is a guest that can be waited for.
type attendee struct {
	*guest.Guest
	changed chan struct{}
}

func attend(b *testing.B, host, code, key string) attendee {
	changed := make(chan struct{}, 1)
	g := guest.Enter(wire.Network{}, host, code, room.Join{Key: key}, func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	b.Cleanup(g.Close)
	return attendee{g, changed}
}

// awaitAll returns how long it took until each guest was in a phase, with no request unanswered.
func awaitAll(b *testing.B, since time.Time, phase room.Phase, guests []attendee) time.Duration {
	late := time.After(patience)
	for _, a := range guests {
		for state := a.State(); state.Class == nil || state.Class.Phase != phase || len(state.Pending) > 0; state = a.State() {
			select {
			case <-a.changed:
			case <-late:
				b.Fatalf("a guest is at %+v", state)
			}
		}
		if refusal := a.State().Refusal; refusal != "" {
			b.Fatal(refusal)
		}
	}
	return time.Since(since)
}

func measureClass(b *testing.B, order room.ClassOrder, move string) {
	host := "http://" + startProcess(b, b.TempDir()).address
	order.Key = room.NewKey()
	code, err := guest.Create(b.Context(), wire.Network{}, host, room.Order{Class: &order})
	must(b, err)
	teacher, students := attend(b, host, code, order.Key), make([]attendee, 300)
	for i := range students {
		students[i] = attend(b, host, code, room.NewKey())
	}
	awaitAll(b, time.Now(), room.Gathering, students)
	var choices, reveals []time.Duration
	for round := 1; b.Loop(); round++ {
		teacher.Send(room.Request{Teach: &room.Command{Do: room.Start, Round: round - 1}})
		awaitAll(b, time.Now(), room.Playing, students)
		start := time.Now()
		for _, student := range students {
			student.Send(room.Request{Move: move, Round: round})
		}
		choices = append(choices, awaitAll(b, start, room.Playing, students))
		start = time.Now()
		teacher.Send(room.Request{Teach: &room.Command{Do: room.Reveal, Round: round}})
		reveals = append(reveals, awaitAll(b, start, room.Revealed, students))
	}
	b.ReportMetric(0, "ns/op")
	for name, times := range map[string][]time.Duration{"choices": choices, "reveal": reveals} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-p50-ms")
		b.ReportMetric(slices.Max(times).Seconds()*1000, name+"-max-ms")
	}
}
