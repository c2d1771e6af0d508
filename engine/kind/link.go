package kind

import (
	"context"

	"quartet/engine/timeline"
)

// ShortLink is a link that has no game key.
type ShortLink struct {
	// Keys are its own. Any of them marks it.
	Keys []string
	Read func(ctx context.Context, values timeline.Terms) (timeline.Record, error)
}

// Owns reports whether a link is one of this kind's, in full or in short.
func (k Kind) Owns(link timeline.Link) bool {
	if link.Has("game") {
		return link["game"] == k.ID && !k.Private
	}
	return k.Short != nil && link.Has(k.Short.Keys...)
}

// ReadLink returns the record in a link that the kind owns. Load has still to check it.
func (k Kind) ReadLink(ctx context.Context, link timeline.Link) (timeline.Record, error) {
	record, err := link.Record(k.Terms...)
	if err != nil || link.Has("game") {
		return record, err
	}
	values, err := link.Values(k.Short.Keys...)
	if err != nil {
		return record, err
	}
	short, err := k.Short.Read(ctx, values)
	short.Kind, short.Title, short.Origin = k.ID, record.Title, record.Origin
	return short, err
}
