package room

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"

	"quartet/engine/text/textfile"
	"quartet/engine/timeline"
)

// The keys of a link to a room.
const (
	CodeKey = "room"
	hostKey = "host"
	keyKey  = "key"
)

// Invitation is where a room is. With a Key it is private, and leads to that key's seat.
type Invitation struct {
	// Host is an address as ParseHost returns it. It is empty if the text named none.
	Host, Code, Key string
}

// Link returns an address that opens the room in a browser. page is that of a web build, or empty for the host's own.
func (i Invitation) Link(page string) string {
	link := page + "#" + CodeKey + "=" + i.Code
	if page == "" || page == i.Host+"/" {
		link = i.Host + "/#" + CodeKey + "=" + i.Code
	} else {
		link += "&" + hostKey + "=" + url.QueryEscape(i.Host)
	}
	if i.Key != "" {
		link += "&" + keyKey + "=" + url.QueryEscape(i.Key)
	}
	return link
}

// ParseInvitation reads a link to a room, a host's address with the code after a slash, or a code alone.
func ParseInvitation(text string) (Invitation, error) {
	text = strings.TrimRight(timeline.BareLink(text), ".,") // a link may end a sentence
	page, fragment, isLink := strings.Cut(text, "#")
	if !isLink && strings.HasPrefix(text, CodeKey+"=") {
		page, fragment, isLink = "", text, true
	}
	if !isLink {
		slash := strings.LastIndexByte(text, '/')
		return invitationOf(text[:max(0, slash)], text[slash+1:], "")
	}
	values, err := timeline.ParseLink(fragment).Values(CodeKey, hostKey, keyKey)
	if err != nil {
		return Invitation{}, err
	}
	if values[CodeKey] == "" {
		return Invitation{}, errors.New("the link has no room's code. Check that all of it was copied")
	}
	if values[hostKey] != "" {
		page = values[hostKey]
	}
	return invitationOf(page, values[CodeKey], values[keyKey])
}

func invitationOf(address, typed, key string) (Invitation, error) {
	code, ok := ParseCode(typed)
	if !ok {
		return Invitation{}, fmt.Errorf("%s is not a room's code, which has %d letters and digits, and no I, L, O, 0 or 1", textfile.Quote(typed), CodeLength)
	}
	if key != "" && (len(key) < ShortestKey || len(key) > LongestKey) {
		return Invitation{}, errors.New("its key is not whole. Check that all of the link was copied")
	}
	invitation := Invitation{Code: code, Key: key}
	var err error
	if address != "" {
		invitation.Host, err = ParseHost(address)
	}
	return invitation, err
}

// ParseHost reads a host's address as a person may type it, or that of a page which it serves. The
// answer has a scheme, and no slash at its end.
func ParseHost(text string) (string, error) {
	const longest = 200
	text = strings.TrimSpace(text)
	whole := text
	if !strings.Contains(text, "://") {
		whole = usualScheme(text) + "://" + text
	}
	address, err := url.Parse(whole)
	if err != nil || len(text) > longest || address.Hostname() == "" || address.User != nil || address.Scheme != "http" && address.Scheme != "https" {
		return "", fmt.Errorf("%s is not a host's address, such as 192.168.1.5:7474 or https://example.org", textfile.Quote(text))
	}
	path := strings.TrimSuffix(address.EscapedPath(), "/index.html")
	return address.Scheme + "://" + strings.ToLower(address.Host) + strings.TrimRight(path, "/"), nil
}

// usualScheme is http for a port or a number, as on a local network, and https for a site's name.
func usualScheme(address string) string {
	machine, _, _ := strings.Cut(address, "/")
	if _, err := netip.ParseAddr(machine); err == nil || strings.Contains(machine, ":") {
		return "http"
	}
	return "https"
}
