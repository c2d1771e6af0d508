package upload

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"quartet/engine/text/textfile"
)

// maximum is what a site's mark is out of, and how the site writes its decimals.
type maximum struct {
	points      float64
	decimalSign string
}

// number has at most two decimals, as the sites write it. Three digits after a comma or a dot may as well be thousands.
var number = regexp.MustCompile(`^(\d+|\d{1,3}(?:[.,' ]\d{3})+)(?:([.,])(\d{1,2}|0{4,}))?$`)

var thousandsSigns = strings.NewReplacer(".", "", ",", "", "'", "", " ", "")

func parseMaximum(text string) (maximum, error) {
	match := number.FindStringSubmatch(plain(text))
	if match == nil || match[2] == "" && strings.ContainsAny(match[1], ".,") {
		return maximum{}, fmt.Errorf("the maximum %s is not a number such as 20 or 20.00", textfile.Quote(text))
	}
	points, err := strconv.ParseFloat(thousandsSigns.Replace(match[1])+"."+match[3], 64)
	if err != nil || points == 0 || points > 1e9 {
		return maximum{}, fmt.Errorf("the maximum is %s; give the assignment its points on the site, and download the list again", textfile.Quote(text))
	}
	return maximum{points, cmp.Or(match[2], ".")}, nil
}

// scale never goes over the maximum, which Moodle refuses, though a script may beat an unproven par.
func (m maximum) scale(score, full int) string {
	share := min(float64(score)/float64(full), 1)
	rounded := math.Round(share*m.points*100) / 100
	return strings.Replace(strconv.FormatFloat(rounded, 'f', -1, 64), ".", m.decimalSign, 1)
}
