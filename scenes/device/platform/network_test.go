//go:build !js

package platform

import (
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/scenes/app/rooms"
)

// openWindow returns the network of one window of the game.
func openWindow(t *testing.T, folder string) *desktopNetwork {
	network := &desktopNetwork{folder: folder, loopbackOnly: true}
	t.Cleanup(network.StopServing)
	return network
}

// mustServe also checks that a room can be had where the host is said to be.
func mustServe(t *testing.T, network *desktopNetwork) rooms.Serving {
	t.Helper()
	serving, err := network.Serve()
	if err != nil {
		t.Fatal(err)
	}
	expectHost(t, network, serving.Local)
	return serving
}

func expectHost(t *testing.T, network *desktopNetwork, address string) {
	t.Helper()
	if _, err := guest.Create(t.Context(), network, address, room.Order{Link: "game=triangles"}); err != nil {
		t.Fatalf("%s: %v", address, err)
	}
}

func TestNothingIsOpenedUntilServe(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "rooms")
	openWindow(t, folder).StopServing()
	if _, err := os.Stat(folder); err == nil {
		t.Error("the folder of rooms was made")
	}
}

func TestServingAgainKeepsTheAddress(t *testing.T) {
	window := openWindow(t, t.TempDir())
	first := mustServe(t, window)
	if !strings.HasPrefix(first.Local, "http://127.0.0.1:") || !slices.Equal(first.Public, []string{first.Local}) || first.NoWeb == "" {
		t.Errorf("got %+v", first)
	}
	if again := mustServe(t, window); again.Local != first.Local {
		t.Errorf("it moved from %s to %s", first.Local, again.Local)
	}
}

func TestASecondWindowUsesTheFirstsHostAndThenTakesOver(t *testing.T) {
	folder := t.TempDir()
	first, second := openWindow(t, folder), openWindow(t, folder)
	address := mustServe(t, first).Local
	if got := mustServe(t, second).Local; got != address || second.host != nil {
		t.Fatalf("the second window is at %s, and the first at %s", got, address)
	}
	second.StopServing()
	expectHost(t, first, address)

	first.StopServing()
	mustServe(t, second)
	if second.host == nil {
		t.Error("the second window has not taken over")
	}
}

func TestAPortIsRememberedEvenWhileAnotherProgramHasIt(t *testing.T) {
	other, err := listenAt(loopback, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	folder, taken := t.TempDir(), portOf(other)
	ports := portsFile(filepath.Join(folder, "ports.json"))
	if err := ports.putFirst(taken, nil); err != nil {
		t.Fatal(err)
	}
	now := netip.MustParseAddrPort(strings.TrimPrefix(mustServe(t, openWindow(t, folder)).Local, "http://")).Port()
	if got := ports.read(); now == taken || !slices.Equal(got, []uint16{now, taken}) {
		t.Errorf("it listens at %d and remembers %v, while %d is taken", now, got, taken)
	}
}

// Any program on the machine may take a port while it is free, so one restart in several is enough.
func TestARestartedGameIsAtTheSameAddress(t *testing.T) {
	for range 5 {
		folder := t.TempDir()
		before := openWindow(t, folder)
		address := mustServe(t, before).Local
		before.StopServing()
		if mustServe(t, openWindow(t, folder)).Local == address {
			return
		}
	}
	t.Error("it never is")
}
