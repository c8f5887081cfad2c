package store

import (
	"fmt"
	"math"
)

// freeSpace returns how many more bytes this user can write on the disk that holds dir.
func freeSpace(dir string) (int64, error) {
	free, err := availableBytes(dir)
	if err != nil {
		return 0, fmt.Errorf("cannot measure the free space in %s: %w", dir, err)
	}
	return int64(min(free, math.MaxInt64)), nil
}
