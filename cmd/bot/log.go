package main

import (
	"os"
	"sync/atomic"

	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
)

func newLogger(level zapcore.Level) *zap.Logger {
	encoding := zap.NewProductionEncoderConfig()
	encoding.EncodeTime, encoding.EncodeDuration = zapcore.ISO8601TimeEncoder, zapcore.StringDurationEncoder
	return zap.New(zapcore.NewCore(zapcore.NewConsoleEncoder(encoding), zapcore.Lock(os.Stderr), level))
}

// errorCount counts the errors that a logger has written.
type errorCount struct{ atomic.Int64 }

func (n *errorCount) note(entry zapcore.Entry) error {
	if entry.Level >= zapcore.ErrorLevel {
		n.Add(1)
	}
	return nil
}
