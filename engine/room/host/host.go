// Package host serves rooms: it takes orders and sockets, keeps to its limits, and has every change on
// disk before anyone hears of it. What two players may do in a room is up to package series,
// and what a class may do up to package lecture.
package host

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"log"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"quartet/engine/kind"
	"quartet/engine/room"
	"quartet/engine/room/host/store"
	"quartet/engine/room/lecture"
	"quartet/engine/text/textfile"
)

// ErrInUse says that another host has the folder.
var ErrInUse = store.ErrInUse

// Options set a host up. Only Data and Kinds are needed.
type Options struct {
	// Data is the folder that rooms are kept in.
	Data  string
	Kinds []kind.Kind
	// Activities are what its live classes can do.
	Activities []lecture.Activity
	// Web serves every path but those of /rooms.
	Web http.Handler
	// Origins are the sites, besides the host's own, whose pages may use it.
	Origins []string
	// Proxy says that every request comes through one, which adds the guest's address to X-Forwarded-For.
	Proxy bool
	// Initials are the characters that this host's codes may start with, so that a proxy can tell whose a room is.
	Initials string
	// Limits, if set, takes the place of UsualLimits.
	Limits *Limits
	// Now, if set, takes the place of time.Now.
	Now func() time.Time
	// Log, if set, is told of faults that only the host's keeper can mend, such as a full disk.
	Log *log.Logger
}

// disk is a store.Store, or in a test, one that fails.
type disk interface {
	Get(code string) (store.Room, error)
	Parts(code string) (map[string][]byte, error)
	Put(code string, room store.Room) error
	Delete(code string) error
	Survey(now time.Time) (count int, expired []string, err error)
	Close() error
}

// Host is an http.Handler.
type Host struct {
	options Options
	limits  Limits
	origins []string
	disk    disk
	// run tells what this process has saved from what was saved before a restart.
	run string
	// ctx ends at Close.
	ctx  context.Context
	stop context.CancelFunc

	callers *callers
	// draws holds a token for each draw that is under way, and thoughts one for each move of the computer in a class.
	draws, thoughts chan struct{}
	roomCount       atomic.Int64
	// complainedAt is when a failed write was last logged, in Unix seconds.
	complainedAt atomic.Int64

	mutex sync.Mutex
	live  map[string]*liveRoom
}

// Open takes a folder for itself until Close.
func Open(options Options) (*Host, error) {
	return open(options, func(folder string) (disk, error) { return store.Open(folder) })
}

func open(options Options, openDisk func(folder string) (disk, error)) (*Host, error) {
	options.Initials = cmp.Or(strings.ToUpper(options.Initials), room.Alphabet)
	if strings.Trim(options.Initials, room.Alphabet) != "" {
		return nil, fmt.Errorf("the initials %s are not all among %s", textfile.Quote(options.Initials), room.Alphabet)
	}
	origins, err := readOrigins(options.Origins)
	if err != nil {
		return nil, err
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Web == nil {
		options.Web = http.NotFoundHandler()
	}
	options.Log = cmp.Or(options.Log, log.New(io.Discard, "", 0))
	file, err := openDisk(options.Data)
	if err != nil {
		return nil, err
	}
	limits := *cmp.Or(options.Limits, new(UsualLimits()))
	workers := max(1, runtime.GOMAXPROCS(0)/2)
	h := &Host{
		options: options, limits: limits, origins: origins, disk: file, run: rand.Text()[:10],
		callers: newCallers(limits), draws: make(chan struct{}, workers), thoughts: make(chan struct{}, workers), live: map[string]*liveRoom{},
	}
	h.ctx, h.stop = context.WithCancel(context.Background())
	count, expired := h.survey()
	h.roomCount.Store(int64(count))
	go h.keepHouse(expired)
	return h, nil
}

// Server returns one for the host, which does not wait long for a slow or idle client.
func (h *Host) Server() *http.Server {
	return &http.Server{
		Handler: h, ErrorLog: h.options.Log, MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 20 * time.Second, IdleTimeout: time.Minute,
		WriteTimeout: 10 * time.Minute, // the web build, to a phone on a poor network
	}
}

// Close hangs up on every guest, and gives up the folder. It does not close the Server.
func (h *Host) Close() error {
	h.stop()
	return h.disk.Close()
}

// ServeHTTP implements http.Handler.
func (h *Host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	code, isRoom := strings.CutPrefix(r.URL.Path, "/rooms/")
	switch {
	case !isRoom && r.URL.Path != "/rooms":
		h.options.Web.ServeHTTP(w, r)
	case !h.admitOrigin(w, r):
		answer(w, http.StatusForbidden, room.Receipt{Error: "this host does not take guests from that site"})
	case r.Method == http.MethodOptions:
		w.WriteHeader(http.StatusNoContent)
	case isRoom:
		h.serveSocket(w, r, code)
	default:
		h.serveOrder(w, r)
	}
}

// now is by the wall clock, since the monotonic one hides that the machine has slept.
func (h *Host) now() time.Time { return h.options.Now().Round(0) }

// complain logs a failed write, at most once a minute, since the log may be on the same full disk.
func (h *Host) complain(err error) {
	now, last := h.now().Unix(), h.complainedAt.Load()
	if h.ctx.Err() == nil && now-last >= 60 && h.complainedAt.CompareAndSwap(last, now) {
		h.options.Log.Printf("rooms cannot be saved: %v", err)
	}
}

// keepHouse deletes the rooms that have expired, and forgets the addresses that have gone quiet.
func (h *Host) keepHouse(expired []string) {
	minutely, hourly := time.NewTicker(time.Minute), time.NewTicker(time.Hour)
	defer minutely.Stop()
	defer hourly.Stop()
	h.expire(expired)
	for {
		select {
		case <-minutely.C:
			h.callers.forgetQuiet(h.now())
		case <-hourly.C:
			_, expired = h.survey()
			h.expire(expired)
		case <-h.ctx.Done():
			return
		}
	}
}

// survey goes as far as a damaged file lets it, since the other rooms can still be played.
func (h *Host) survey() (count int, expired []string) {
	count, expired, err := h.disk.Survey(h.now())
	if err != nil && h.ctx.Err() == nil {
		h.options.Log.Printf("not all rooms can be read: %v", err)
	}
	return count, expired
}

func (h *Host) expire(codes []string) {
	for _, code := range codes {
		r := h.hold(code)
		r.expire()
		h.release(r)
	}
}
