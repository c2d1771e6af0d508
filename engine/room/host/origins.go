package host

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"quartet/engine/room"
)

// readOrigins writes sites as a browser's Origin does: with no path, and no port that goes without saying.
func readOrigins(sites []string) (origins []string, err error) {
	for _, site := range sites {
		address, err := room.ParseHost(site)
		if err != nil {
			return nil, err
		}
		scheme, rest, _ := strings.Cut(address, "://")
		machine, _, _ := strings.Cut(rest, "/")
		usualPort := map[string]string{"http": ":80", "https": ":443"}[scheme]
		origins = append(origins, scheme+"://"+strings.TrimSuffix(machine, usualPort))
	}
	return origins, nil
}

// admitOrigin keeps a page of another site from using its visitor's browser to reach the host.
// For a site that is listed, it sets the headers which let the page read the answer.
func (h *Host) admitOrigin(w http.ResponseWriter, r *http.Request) bool {
	origin := r.Header.Get("Origin")
	w.Header().Set("Vary", "Origin")
	if slices.Contains(h.origins, origin) {
		w.Header().Set("Access-Control-Allow-Origin", origin)
		w.Header().Set("Access-Control-Allow-Methods", http.MethodPost)
		w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
		w.Header().Set("Access-Control-Max-Age", "7200")
		return true
	}
	page, err := url.Parse(origin)
	return origin == "" || err == nil && page.Host != "" && strings.EqualFold(page.Host, r.Host)
}
