package nash

import (
	"strings"
	"testing"
)

var notations = map[string][]string{
	"3,0;-1/2,1": {
		"3,0;-0.5,1", "3 0; -1 / 2 1;", "3e0,0E+5;−5e−1,10e-1", "'3,0;-.5,1'", "3,0;\n-.5,1;\n", "\t3 0\n\t-.5 1",
		// Spreadsheets.
		"3\t0\r\n–0.5\t1\r\n", "\t\t\n\t3\t0\t\n\t-.5\t1\t\n", "3\t\t0\n-.5\t\t1", "\ufeff3,0,\r-.5,1,\r,,\r",
		"3;0\n-0.5;1\n", "\"3\",\"0\"\n\"-1/2\",\"1\"", "3\u00a00\n-.5\u00a01",
		// Programs.
		"[[3, 0], [-0.5, 1]]", "[\n\t[\n\t\t3,\n\t\t0\n\t],\n\t[\"-1/2\", '1',],\n]", "{{3,0},{-1/2,1}}", "((3, 0), (-.5, 1))",
		"[(3, 0), (-.5, 1)]", "[3 0; -.5 1];", "[3,0],[-.5,1]", "[   3    0]\n[-1/2    1]",
		"[[ 3.   0. ]\n [-0.5  1. ]]", "[[ 3.000e+00\n   0.000e+00]\n [-5.000e-01  1.000e+00]]",
		"array([[ 3. ,  0. ],\n       [-0.5,  1. ]], dtype=float32)", "np.array([[3, 0], [-.5, 1]])",
	},
	"7":           {"7", "[7]", "[[7]]"},
	"1,2,3":       {"1 2 3", "1,2, 3", "1,\t2,\t3", "[1, 2, 3]", "[[1 2 3]]"},
	"1;2;3":       {"1;2;3", "1\n2\n3\n", "1;\n2;\n3", "[[1], [2], [3]]"},
	"1,2;3,4;5,6": {"[[1,2],[3,4],\n[5,6]]", "1 2;3 4\n5 6"},
}

func TestNotations(t *testing.T) {
	for want, texts := range notations {
		for _, text := range texts {
			if m, err := ParseMatrix(text); err != nil || m.String() != want {
				t.Errorf("%q: got %s, %v", text, m.String(), err)
			}
		}
	}
}

var refusals = map[string]string{
	" ":                         "it is empty",
	"[[]]":                      "it is empty",
	"1,2;3":                     "row 2 needs as many numbers as row 1",
	"[[1,2],[]]":                "row 2 needs as many numbers as row 1",
	"1,2,3,4,5,6,7":             "it is 1x7, over the limit of 6x6",
	"1;2;3;4;5;6;7":             "it is 7x1, over the limit of 6x6",
	"1,,2":                      "row 1, column 2: the cell is empty",
	"3\t\n\t1":                  "row 1, column 2: the cell is empty",
	"\t1\t2\n1\t3\t0":           "row 1, column 1: the cell is empty",
	"Left\tRight\n1\t2":         `row 1, column 1: "Left" is not a number`,
	"1 1/2\t2":                  `row 1, column 1: "1 1/2" is not a number`,
	"[[1 nan]]":                 `row 1, column 2: "nan" is not a number`,
	"0x10":                      `row 1, column 1: "0x10" is not a number`,
	"1e100":                     `row 1, column 1: "1e100" is over the limit of 100 digits`,
	"1e-99999999999999999999":   `row 1, column 1: "1e-99999999999999999999" is over the limit`,
	"1\t2\n0,5\t3":              `row 2: "0,5" could be one number or two`,
	"0,5;1,5\n2,5;3,5":          `row 1: "0,5" could be one number or two`,
	"1,500, 2,500":              `row 1: "1,500" could be one number or two`,
	`"1,5",2`:                   `row 1: "1,5" could be one number or two`,
	"1,000;2,000":               `row 1: "1,000" could be one number or two`,
	"5 12\u00a0000":             `row 1: "12 000" could be one number or two`,
	"[[1,2],\n [3,4]":           "line 1, character 1: this [ is never closed",
	"[[1,2],\n [3,4)]":          "line 2, character 6: this ) has no (",
	"[[1,2],3]":                 `line 1, character 8: "3" is outside the brackets`,
	"-[[1,2]]":                  `line 1, character 1: "-" is outside the brackets`,
	"3,(1)":                     "line 1, character 3: round brackets could mean",
	"(5)":                       "line 1, character 1: round brackets could mean",
	"[[(3,3),(0,5)]]":           "line 1, character 3: the brackets are three deep",
	"[[1,2]],[[3,4]]":           "line 1, character 2: a row has brackets inside it",
	"(3,3) (0,5)":               "line 1, character 1: these brackets could hold rows or pairs",
	"[3,3] [0,5]\n[5,0] [1,1]":  "line 1, character 1: these brackets could hold rows or pairs",
	"[(3,3),(0,5);(5,0),(1,1)]": "line 1, character 2: these brackets could hold rows or pairs",
}

func TestRefusalsHaveAPlaceAndACause(t *testing.T) {
	for text, want := range refusals {
		if m, err := ParseMatrix(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %s, %v", text, m.String(), err)
		}
	}
}

func FuzzParseMatrix(f *testing.F) {
	for _, text := range notations["3,0;-1/2,1"] {
		f.Add(text)
	}
	for text := range refusals {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := ParseMatrix(text)
		if err != nil {
			return
		}
		if again, err := ParseMatrix(m.String()); err != nil || again.String() != m.String() {
			t.Fatalf("%s reads back as %s, %v", m.String(), again.String(), err)
		}
		expectEquilibria(t, m, m.Negated())
	})
}

func TestThreeRowsOfThreeMayBePaddedWithZeros(t *testing.T) {
	for _, text := range []string{"1,010,2;1,2,3;3,2,1", "001 010 002\n1 2 3\n3 2 1"} {
		if matrix, err := ParseMatrix(text); err != nil || matrix[0][1].RatString() != "10" {
			t.Errorf("%q gave %v, %v", text, matrix, err)
		}
	}
}
