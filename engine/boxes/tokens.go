package boxes

import (
	"context"
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"unicode"

	"quartet/engine/pace"
	"quartet/engine/text/textfile"
)

// Limits of a token list.
const (
	MaxTokens = 100_000
	MaxToken  = 4294967295
	MaxPlaces = 40
)

var (
	decimal = regexp.MustCompile(`^\+?(\d+\.?\d*|\.\d+)$`)
	// One number as some countries write it: 1,5 or 1,234,567.8 or 1.234,5.
	commaNumber = regexp.MustCompile(`^(\d+,\d+|\d{1,3}(,\d{3})+(\.\d+)?|\d{1,3}(\.\d{3})+,\d+)$`)
	// A row with only commas between its numbers, and perhaps brackets around them.
	commasAlone = regexp.MustCompile(`^[\s,\[{]*[\d.,]+[\s,\]};]*$`)
	zeroPadded  = regexp.MustCompile(`,0\d`)
	digitGroup  = regexp.MustCompile(`^0\d\d$`)
)

// ParseToken reads a non-negative decimal number.
func ParseToken(word string) (Number, error) {
	if !decimal.MatchString(word) {
		if decimal.MatchString(strings.TrimLeft(word, "-−")) {
			return Number{}, fmt.Errorf("%s is negative; tokens are 0 or more", textfile.Quote(word))
		}
		if err := textfile.CheckDecoded(word); err != nil {
			return Number{}, err
		}
		return Number{}, fmt.Errorf("%s is not a number; write tokens in plain digits, like 3 or 0.25", textfile.Quote(word))
	}
	whole, places, _ := strings.Cut(word, ".")
	whole, places = strings.TrimLeft(whole, "+0"), strings.TrimRight(places, "0")
	if len(places) > MaxPlaces {
		return Number{}, fmt.Errorf("%s has more than %d decimal places; round it", textfile.Quote(word), MaxPlaces)
	}
	// The length is checked first so that a huge number is refused without being converted.
	if len(whole) <= len("4294967295") {
		value, _ := new(big.Rat).SetString("0" + whole + "." + places)
		if token := (Number{value}); token.Cmp(Whole(MaxToken)) <= 0 {
			return token, nil
		}
	}
	return Number{}, fmt.Errorf("%s is too large; the largest token is %d", textfile.Quote(word), int64(MaxToken))
}

// ReadTokens reads a list separated by spaces, lines, commas or semicolons, with or without
// brackets and quotes. It fails with a *textfile.Error, or when ctx ends.
func ReadTokens(ctx context.Context, file textfile.File) ([]Number, error) {
	var tokens []Number
	breather := pace.New(ctx)
	oneWord := !strings.ContainsFunc(strings.TrimFunc(file.Text, isSeparator), isSeparator)
	number, continued := 0, false
	for line := range strings.Lines(file.Text) {
		number++
		row := strings.TrimSpace(line)
		// A comma between two rows is no decimal comma, so it shows what the others in those rows are.
		wrapped := continued || strings.HasPrefix(row, ",") || strings.HasSuffix(row, ",")
		commasPartTokens := oneWord || wrapped && commasAlone.MatchString(row)
		if row != "" {
			continued = strings.HasSuffix(row, ",")
		}
		for word := range strings.FieldsFuncSeq(line, isSeparator) {
			word = strings.Trim(word, ",")
			if commaNumber.MatchString(word) && (!commasPartTokens || zeroPadded.MatchString(word)) {
				return nil, file.Errorf(number, "%s could be one token or several; write a point for decimals, "+
					"nothing between thousands, and a space between tokens", textfile.Quote(word))
			}
			for piece := range strings.FieldsFuncSeq(word, func(r rune) bool { return r == ',' }) {
				if err := breather.Breathe(); err != nil {
					return nil, err
				}
				token, err := ParseToken(piece)
				switch {
				case err != nil:
					return nil, file.Errorf(number, "token %d: %v", len(tokens)+1, err)
				case digitGroup.MatchString(piece) && !strings.HasPrefix(row, piece):
					return nil, file.Errorf(number, "%s looks like the thousands of the token before it; "+
						"join them, or drop its leading zeros", textfile.Quote(piece))
				case len(tokens) == MaxTokens:
					return nil, file.Errorf(number, "the list is over the limit of %d tokens; shorten it", MaxTokens)
				}
				tokens = append(tokens, token)
			}
		}
	}
	if len(tokens) == 0 {
		return nil, file.Errorf(1, "the list is empty; give tokens such as 1 1 2 3")
	}
	return tokens, nil
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`;[]{}"“”`, r) }

// FormatTokens writes a list that ReadTokens reads back.
func FormatTokens(tokens []Number) string {
	words := make([]string, len(tokens))
	for i, token := range tokens {
		words[i] = token.String()
	}
	return strings.Join(words, " ")
}
