package main

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"quartet/cmd/internal/version"
)

type logOptions struct {
	verbose bool
	folder  string
}

// start routes slog's records. The files stay open until the process ends.
func (o logOptions) start() error {
	var handlers []slog.Handler
	if o.verbose {
		handlers = append(handlers, slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelDebug}))
	}
	if o.folder != "" {
		if err := os.MkdirAll(o.folder, 0o755); err != nil {
			return fmt.Errorf("cannot make the --log-dir folder: %w", err)
		}
		for name, level := range map[string]slog.Level{"info.log": slog.LevelInfo, "error.log": slog.LevelError} {
			file, err := os.OpenFile(filepath.Join(o.folder, name), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
			if err != nil {
				return fmt.Errorf("cannot write to the --log-dir folder: %w", err)
			}
			handlers = append(handlers, slog.NewTextHandler(file, &slog.HandlerOptions{Level: level}))
		}
	}
	slog.SetDefault(slog.New(slog.NewMultiHandler(handlers...)))
	slog.Info("started", "version", version.Number, "arguments", fmt.Sprintf("%.500s", fmt.Sprint(os.Args[1:])))
	return nil
}

// warnf tells the user of something that did not stop the job.
func warnf(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	slog.Warn(message)
	fmt.Fprintln(os.Stderr, message)
}
