package markfolder

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"quartet/engine/classroom/handins"
)

// version is a student's work at one time, and the digests of the downloads that had it.
type version struct {
	handins.Delivery
	Downloads []string
}

// history is every version of a student's work, oldest first.
type history []version

// with puts a delivery in its place. A zip that was graded before is no newer for being graded again.
func (h history) with(d handins.Delivery, from download) history {
	known := slices.IndexFunc(h, func(v version) bool { return slices.Contains(v.Downloads, from.digest) })
	if known >= 0 && !from.isFolder {
		h[known].Delivery = d
		return h
	}
	if from.isFolder { // the teacher may have unpacked an earlier download, to delete or rename a file
		h = slices.DeleteFunc(h.without(from.digest), func(v version) bool { return len(d.Files) > 0 && holdsAll(v.Files, d.Files) })
	}
	place := slices.IndexFunc(h, func(v version) bool { return d.Order > 0 && v.Site == d.Site && v.Order > d.Order })
	if place < 0 {
		place = len(h)
	}
	added := version{d, []string{from.digest}}
	if place > 0 && len(d.Files) > 0 && reflect.DeepEqual(h[place-1].Files, d.Files) { // unchanged work is kept once
		added.Downloads = append(added.Downloads, h[place-1].Downloads...)
		return slices.Replace(h, place-1, place, added)
	}
	return slices.Insert(h, place, added)
}

// holdsAll goes by what the files hold, or by their names where they were not read.
func holdsAll(all, some []handins.File) bool {
	for _, file := range some {
		isSame := func(other handins.File) bool {
			return other.Upload == file.Upload && bytes.Equal(other.Data, file.Data) && (len(file.Data) > 0 || other.Name == file.Name)
		}
		if !slices.ContainsFunc(all, isSame) {
			return false
		}
	}
	return true
}

func (h history) without(download string) (rest history) {
	for _, v := range h {
		v.Downloads = slices.DeleteFunc(v.Downloads, func(digest string) bool { return digest == download })
		if len(v.Downloads) > 0 {
			rest = append(rest, v)
		}
	}
	return rest
}

func (h history) deliveries() (all []handins.Delivery) {
	for _, v := range h {
		all = append(all, v.Delivery)
	}
	return all
}

// keep saves a history under its digest, so that the register on disk still finds the one before it.
func (f *Folder) keep(e *Entry, h history) error {
	data, err := json.Marshal(h)
	if err != nil {
		return err
	}
	e.Work = digestOf(data)
	if _, err := f.fetch(e); err == nil {
		return nil
	}
	return f.saveFile(e.workFile(), json.RawMessage(data))
}

func (f *Folder) fetch(e *Entry) (h history, err error) {
	if e.Work == "" {
		return nil, nil
	}
	data, err := os.ReadFile(filepath.Join(f.path, e.workFile()))
	if err != nil || digestOf(bytes.TrimSpace(data)) != e.Work || json.Unmarshal(data, &h) != nil || len(h) == 0 || len(h[0].Downloads) == 0 {
		return nil, errors.New("the work that was kept from an earlier run is gone or damaged; grade its download again")
	}
	return h, nil
}

func (e *Entry) workFile() string { return keptFolder + "/" + filepath.Base(e.Work) + ".json" }
