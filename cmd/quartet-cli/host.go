package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"quartet/cmd/internal/hosting"
	"quartet/engine/room"
	"quartet/engine/room/host"
	"quartet/engine/room/lan"
)

type hostOptions struct {
	listen, data, web, initials string
	sites                       []string
	proxy                       bool
}

func hostCommand() *cobra.Command {
	var o hostOptions
	cmd := &cobra.Command{
		Use:   "host",
		Short: "Keep rooms for games between devices, and serve the web build",
		Long: "Keep rooms for games between devices, and serve the web build, until Ctrl-C.\n" +
			"The rooms are on disk, so their games go on when the host is started again.",
		Example: "  quartet-cli host\n" +
			"  quartet-cli host --listen 0.0.0.0:8080\n" +
			"  quartet-cli host --data /var/lib/quartet --proxy --origin https://games.example.org",
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return o.run() },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.listen, "listen", "127.0.0.1:8080", "the `address` and port to listen on; 0.0.0.0 admits other machines, and port 0 picks a free one")
	flags.StringVar(&o.data, "data", "", "keep the rooms in this `folder` (default: quartet/host in your config folder)")
	flags.StringVar(&o.web, "web", "", "serve the web build in this `folder` (default: the one that came with this program)")
	flags.StringArrayVar(&o.sites, "origin", nil, "let the web build on another `site` use these rooms; may be repeated")
	flags.BoolVar(&o.proxy, "proxy", false, "take each guest's address from the X-Forwarded-For of a proxy in front")
	flags.StringVar(&o.initials, "initials", "", "start each code with one of these `characters`, to share rooms among hosts")
	return cmd
}

func (o hostOptions) run() error {
	if !hasPort(o.listen) {
		return usagef("--listen: %q is not an address and a port, such as 127.0.0.1:8080 or 0.0.0.0:8080", o.listen)
	}
	if strings.Trim(strings.ToUpper(o.initials), room.Alphabet) != "" {
		return usagef("--initials: a code has only the characters %s", room.Alphabet)
	}
	for _, site := range o.sites {
		if _, err := room.ParseHost(site); err != nil {
			return usagef("--origin: %q is not a site's address, such as https://games.example.org", site)
		}
	}
	web, err := o.webBuild()
	if err != nil {
		return usagef("--web: %w; \"./build.sh web\" makes one in dist/web", err)
	}
	data, err := o.dataFolder()
	if err != nil {
		return usagef("there is no usual place for the rooms (%w); give one with --data", err)
	}

	options := host.Options{Data: data, Web: host.Web(web), Origins: o.sites, Proxy: o.proxy, Initials: o.initials}
	err = hosting.Run(o.listen, options, func(address netip.AddrPort) {
		slog.Info("hosting", "address", address, "data", data)
		fmt.Fprintln(os.Stderr, whereToFind(address))
		fmt.Fprintf(os.Stderr, "Rooms are kept in %s. Ctrl-C stops.\n", data)
		if web == nil {
			warnf("%s Or name one with --web.", host.NoWeb)
		}
	})
	switch {
	case errors.Is(err, hosting.ErrPortTaken):
		return fmt.Errorf("%w; stop it, or choose another port with --listen", err)
	case errors.Is(err, host.ErrInUse):
		return fmt.Errorf("another host is using %s; stop it, or choose another folder with --data", data)
	}
	return err
}

func hasPort(address string) bool {
	_, port, _ := net.SplitHostPort(address) // which gives no port if it fails
	_, err := strconv.ParseUint(port, 10, 16)
	return err == nil
}

func (o hostOptions) webBuild() (fs.FS, error) {
	if o.web == "" {
		return host.PackagedWeb(), nil
	}
	return host.OpenWeb(o.web)
}

// dataFolder is by default not the desktop game's, so that both can host at once.
func (o hostOptions) dataFolder() (string, error) {
	if o.data != "" {
		return o.data, nil
	}
	config, err := os.UserConfigDir()
	return filepath.Join(config, "quartet", "host"), err
}

// whereToFind says where the host listens, and who can reach it there.
func whereToFind(address netip.AddrPort) string {
	machine := address.Addr().Unmap()
	page := func(machine netip.Addr) string {
		return "http://" + netip.AddrPortFrom(machine, address.Port()).String() + "/"
	}
	switch {
	case machine.IsLoopback():
		return fmt.Sprintf("Listening on %s for this machine only. To admit others, use --listen 0.0.0.0:%d", page(machine), address.Port())
	case !machine.IsUnspecified():
		return "Listening on " + page(machine)
	}
	text := fmt.Sprintf("Listening on port %d of every address of this machine", address.Port())
	for _, own := range lan.Addresses() {
		text += "\n  " + page(own)
	}
	return text
}
