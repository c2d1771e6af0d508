package grading

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"

	"quartet/assets"
	"quartet/engine/mines"
	"quartet/engine/textfile"
)

// What the rows hold is tested through quartet-cli's mines grade.
func BenchmarkGradeAFolder(b *testing.B) {
	field, _ := mines.ParseField(textfile.New("field", assets.SampleField))
	for _, count := range []int{1000, 10_000, 40_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			folder := b.TempDir()
			for i := range count {
				script := assets.SampleScript + []string{"", "", "\n", "gama\n"}[i%4]
				if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(i)), []byte(script), 0o644); err != nil {
					b.Fatal(err)
				}
			}
			for b.Loop() {
				scripts, _ := Collect([]string{folder}, nil)
				rows := Grade(scripts, []Exercise{{Field: field}})
				if err := Sheet(rows).WriteCSV(io.Discard); err != nil || len(rows) != count {
					b.Fatal(len(rows), err)
				}
			}
		})
	}
}
