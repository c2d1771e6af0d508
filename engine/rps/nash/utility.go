package nash

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"quartet/engine/text/textfile"
)

// MaxLength is the most characters in a utility. A whole number, or a fraction of two, may have that
// many digits on each side, so that whatever is read can be written by String and read again.
// An exponent may not lead to more digits than that.
const MaxLength = 100

var (
	number   = regexp.MustCompile(`^[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE]([-+]?\d+))?$`)
	fraction = regexp.MustCompile(fmt.Sprintf(`^-?\d{1,%d}(/\d{1,%[1]d})?$`, MaxLength))
	// The minus sign, the dashes that word processors put for it, and its full-width form.
	minuses = strings.NewReplacer("−", "-", "–", "-", "‐", "-", "‑", "-", "－", "-")
)

// These follow the quoted utility in a message.
var (
	errNotNumber   = errors.New("is not a number; write one like 2, -0.5, 1/3 or 1e-3")
	errZeroDivisor = errors.New("divides by zero")
	errCharacters  = fmt.Errorf("is over the limit of %d characters", MaxLength)
	errDigits      = fmt.Errorf("is over the limit of %d digits when written out; use a smaller exponent", MaxLength)
)

// ParseUtility reads a whole number, a decimal or a fraction, with or without exponents.
func ParseUtility(text string) (*big.Rat, error) {
	text = minuses.Replace(strings.TrimSpace(text))
	utility, err := parseFraction(text)
	if err != nil {
		return nil, fmt.Errorf("%s %w", textfile.Quote(text), err)
	}
	return utility, nil
}

func parseFraction(text string) (*big.Rat, error) {
	if len(text) > MaxLength && !fraction.MatchString(text) {
		return nil, errCharacters
	}
	above, below, isFraction := strings.Cut(text, "/")
	if !isFraction {
		below = "1"
	}
	value, err := parseDecimal(above)
	if err != nil {
		return nil, err
	}
	divisor, err := parseDecimal(below)
	if err != nil {
		return nil, err
	}
	if divisor.Sign() == 0 {
		return nil, errZeroDivisor
	}
	value.Quo(value, divisor)
	if !fraction.MatchString(value.RatString()) {
		return nil, errDigits
	}
	return value, nil
}

func parseDecimal(text string) (*big.Rat, error) {
	match := number.FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return nil, errNotNumber
	}
	// The exponent is checked first so that a huge power is refused without being worked out.
	if exponent := match[1]; exponent != "" {
		if power, err := strconv.Atoi(exponent); err != nil || power > 2*MaxLength || power < -2*MaxLength {
			return nil, errDigits
		}
	}
	value, _ := new(big.Rat).SetString(match[0])
	return value, nil
}
