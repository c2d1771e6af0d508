package shell

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"

	"quartet/engine/library"
	"quartet/engine/timeline"
	"quartet/scenes/app/rooms"
	"quartet/sounds"
)

// Settings are the user's choices.
type Settings struct {
	// Volume is that of all sound, and MusicVolume is the share of it that the music has.
	Volume        float64
	MusicVolume   float64
	Muted         bool
	Fullscreen    bool
	ReducedMotion bool
	InterfaceSize float64
	Names         [2]string
	Window        [2]int
	// WebAddress goes in front of the links that a desktop copies.
	WebAddress string
	// RoomHost, if set, is the host on which this device makes its rooms.
	RoomHost string
}

var (
	usualSettings  = Settings{Volume: 0.8, MusicVolume: 0.8, InterfaceSize: 1, Window: [2]int{1280, 720}}
	interfaceSizes = []float64{0.85, 1, 1.2, 1.5}
)

// setting is one of the Settings. Each is saved by itself, so that two windows can change different ones.
type setting struct {
	name  string
	value any // a pointer into the Settings
	// local ones belong to a window, and do not follow another.
	local bool
}

func (s setting) key() string { return "settings/" + s.name }

func (s *Settings) each() []setting {
	return []setting{
		{"volume", &s.Volume, false}, {"musicVolume", &s.MusicVolume, false},
		{"muted", &s.Muted, false}, {"reducedMotion", &s.ReducedMotion, false},
		{"interfaceSize", &s.InterfaceSize, false}, {"name1", &s.Names[0], false}, {"name2", &s.Names[1], false},
		{"webAddress", &s.WebAddress, false}, {"roomHost", &s.RoomHost, false},
		{"fullscreen", &s.Fullscreen, true}, {"window", &s.Window, true},
	}
}

func (s *Settings) check() error {
	if min(s.Volume, s.MusicVolume) < 0 || max(s.Volume, s.MusicVolume) > 1 || !slices.Contains(interfaceSizes, s.InterfaceSize) {
		return errors.New("it is out of range")
	}
	return errors.Join(checkAddress(s.WebAddress), rooms.CheckHost(s.RoomHost))
}

func checkAddress(address string) error {
	isWeb := strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
	if address != "" && (!isWeb || strings.Contains(address, " ")) {
		return errors.New("an address starts with https:// or http://, and has no spaces")
	}
	return nil
}

// readSettings takes the wanted settings from the library. A damaged one costs no other.
func (a *App) readSettings(wanted func(setting) bool) {
	for i, one := range a.each() {
		if !wanted(one) {
			continue
		}
		library.Restore(a.library, one.key(), func(saved json.RawMessage) error {
			next := a.Settings
			err := errors.Join(json.Unmarshal(saved, next.each()[i].value), next.check())
			if err == nil {
				a.Settings = next
			}
			return err
		})
	}
	a.savedSettings, a.stage.ReducedMotion = a.Settings, a.ReducedMotion || a.systemIsStill
	if a.deviceScale != 0 {
		a.Resize(a.pixels, a.deviceScale)
	}
}

func (a *App) writeSettings() {
	if a.Settings == a.savedSettings {
		return
	}
	saved := a.savedSettings.each()
	for i, one := range a.each() {
		if !reflect.DeepEqual(one.value, saved[i].value) {
			a.library.Set(one.key(), one.value)
		}
	}
	a.savedSettings = a.Settings
}

// FollowSystemMotion is told whether the user's system asks for reduced motion.
func (a *App) FollowSystemMotion(reduced bool) {
	a.systemIsStill, a.stage.ReducedMotion = reduced, reduced || a.ReducedMotion
	a.stage.Invalidate()
}

// NoteWindow is told the window's size, at first and when it changes. Only a change is the user's, and is saved.
func (a *App) NoteWindow(size [2]int, fullscreen, first bool) {
	a.Fullscreen = fullscreen
	if !fullscreen {
		a.Window = size
	}
	if first {
		a.savedSettings.Fullscreen, a.savedSettings.Window = a.Fullscreen, a.Window
	}
}

// Persons implements contract.Env.
func (a *App) Persons() [2]string {
	return [2]string{timeline.Caption(a.Names[0], timeline.LongestName), timeline.Caption(a.Names[1], timeline.LongestName)}
}

func (a *App) Play(effect sounds.Effect) { a.Sound(sounds.Cue{Effect: effect}) }

func (a *App) Sound(cue sounds.Cue) {
	a.soundsAt = a.stage.Now()
	if !a.Muted {
		a.host.Play(cue, a.Volume)
	}
}
