package handins

import (
	"regexp"
	"strings"
	"time"
)

// brightspaceName matches a folder, or a file whose own name follows the date.
var brightspaceName = regexp.MustCompile(`(?s)^(\d+)-\d+ - (.+?) - ([^-]*?\b20\d\d\b.*?)(?: - (.+))?$`)

// clock matches the time that ends a date. A file's name cannot hold its colon, so 9:26 has become 926.
var clock = regexp.MustCompile(`(?i)\b(\d{1,2})[_:.h]?(\d\d)\s*(?:([ap])\.?m\.?)?$`)

func brightspaceLabel(name string) (label, bool) {
	match := brightspaceName.FindStringSubmatch(name)
	if match == nil {
		return label{}, false
	}
	return label{id: match[1], name: match[2], attempt: brightspaceTime(match[3]), when: match[3], rest: match[4]}, true
}

// brightspaceTime returns 0 for a date that it cannot read, or whose day and month could be either way round.
func brightspaceTime(when string) int64 {
	when = strings.Join(strings.Fields(when), " ") // some spaces in a date are narrow ones
	match := clock.FindStringSubmatch(when)
	if match == nil {
		return 0
	}
	day := strings.Join(Words(strings.TrimSuffix(when, match[0])), " ")
	day = strings.Replace(day, "sept ", "sep ", 1)
	hour, hourLayout := match[1]+":"+match[2], " 15:04"
	if match[3] != "" {
		hour, hourLayout = hour+strings.ToUpper(match[3])+"M", " 3:04PM"
	}
	for _, layout := range []string{"Jan 2 2006", "January 2 2006", "2 Jan 2006", "2 January 2006", "2006 01 02"} {
		if moment, err := time.Parse(layout+hourLayout, day+" "+hour); err == nil {
			return moment.Unix()
		}
	}
	return 0
}
