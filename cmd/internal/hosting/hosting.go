// Package hosting runs a host from a console, for quartet-cli and for the release builder.
package hosting

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"syscall"

	"quartet/engine/catalogue"
	"quartet/engine/room/host"
)

// ErrPortTaken is wrapped by Run's error if another program listens at the address.
var ErrPortTaken = errors.New("another program listens there")

// Run hosts every game at an address, until the process is told to stop. It calls listening once guests can connect.
func Run(address string, options host.Options, listening func(netip.AddrPort)) error {
	ctx, restoreSignals := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer restoreSignals()
	listener, err := listen(address)
	if err != nil {
		return err
	}
	defer listener.Close()
	options.Kinds, options.Activities = catalogue.Kinds(), catalogue.Activities()
	options.Log = log.New(os.Stderr, "", log.LstdFlags)
	rooms, err := host.Open(options)
	if err != nil {
		return err
	}
	defer rooms.Close()
	server := rooms.Server()
	defer server.Close()

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	listening(listener.Addr().(*net.TCPAddr).AddrPort())
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		restoreSignals() // so that a second Ctrl-C need not wait
		return nil
	}
}

func listen(address string) (net.Listener, error) {
	const windowsAddressInUse = syscall.Errno(10048)
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		err = ErrPortTaken
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok { // whose own words repeat the address
		err = failure.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w", address, err)
	}
	return listener, nil
}
