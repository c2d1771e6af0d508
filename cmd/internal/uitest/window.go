package uitest

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Display is an X server of our own.
type Display struct {
	Name   string
	server *exec.Cmd
}

// NewDisplay starts Xvfb on a free display number.
func NewDisplay(width, height int) (*Display, error) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	out, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := server.Start(); err != nil {
		return nil, err
	}
	display := &Display{server: server}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		display.Close()
		return nil, fmt.Errorf("starting Xvfb: %w", err)
	}
	display.Name = ":" + strings.TrimSpace(number)
	return display, nil
}

// Close ends the server.
func (d *Display) Close() { stop(d.server, os.Interrupt) }

func stop(process *exec.Cmd, signal os.Signal) {
	_ = process.Process.Signal(signal) // it may have ended already
	_ = process.Wait()
}

func (d *Display) run(program string, args ...string) ([]byte, error) {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "DISPLAY="+d.Name)
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %v: %w", program, args, err)
	}
	return out, nil
}

// Window is the desktop game on a Display. It is a Device.
type Window struct {
	display *Display
	game    *exec.Cmd
	id      string
	outline string
	// FirstSeen is when its first frame was noticed.
	FirstSeen time.Time
}

// Open runs the game with home as its home folder, and waits for its first frame.
func (d *Display) Open(binary, home string, args ...string) (*Window, error) {
	w := &Window{display: d, game: exec.Command(binary, args...), outline: filepath.Join(home, "outline-"+rand.Text()+".json")}
	w.game.Dir, w.game.Stderr = home, os.Stderr
	w.game.Env = append(os.Environ(), "DISPLAY="+d.Name, "HOME="+home, "XDG_CONFIG_HOME="+home, "QUARTET_OUTLINE="+w.outline, "QUARTET_LOOPBACK=1")
	if err := w.game.Start(); err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if id, err := d.run("xdotool", "search", "--onlyvisible", "--name", "^Quartet$"); err == nil && w.Outline() != nil {
			w.id, w.FirstSeen = strings.Fields(string(id))[0], time.Now()
			return w, w.xdotool("windowfocus", "--sync", w.id)
		}
	}
	w.Close()
	return nil, errors.New("no window appeared")
}

// Close kills the game.
func (w *Window) Close() { stop(w.game, os.Kill) }

// xdotool pauses after each action, since a frame does not tell in which order its inputs came.
func (w *Window) xdotool(args ...string) error {
	_, err := w.display.run("xdotool", append(args, "sleep", "0.08")...)
	return err
}

// Outline implements Device.
func (w *Window) Outline() []byte {
	data, _ := os.ReadFile(w.outline)
	return data
}

// Point moves the mouse.
func (w *Window) Point(at Point) error {
	return w.xdotool("mousemove", "--window", w.id, fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)))
}

// Click implements Device.
func (w *Window) Click(at Point) error {
	return errors.Join(w.Point(at), w.xdotool("click", "--delay", "0", "1"))
}

// Drag moves the mouse with its button down.
func (w *Window) Drag(from, to Point) error {
	return errors.Join(w.Point(from), w.xdotool("mousedown", "1"), w.Point(to), w.xdotool("mouseup", "1"))
}

// Press implements Device.
func (w *Window) Press(key string) error {
	return w.xdotool("key", "--delay", "40", key, "windowfocus", w.id)
}

// Type implements Device.
func (w *Window) Type(text string) error {
	for i, line := range strings.Split(text, "\n") {
		if i > 0 {
			if err := w.Press("Return"); err != nil {
				return err
			}
		}
		if _, err := w.display.run("xdotool", "type", "--delay", "20", "--", line); err != nil {
			return err
		}
		time.Sleep(80 * time.Millisecond)
	}
	return nil
}

// Resize sets the window's size.
func (w *Window) Resize(width, height int) error {
	return w.xdotool("windowmove", w.id, "0", "0", "windowsize", w.id, fmt.Sprint(width), fmt.Sprint(height))
}

// Screenshot implements Device. It needs ImageMagick.
func (w *Window) Screenshot() (image.Image, error) {
	data, err := w.display.run("import", "-silent", "-window", w.id, "-quality", "10", "png24:-")
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(data))
}
