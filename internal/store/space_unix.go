//go:build unix

package store

import "golang.org/x/sys/unix"

func availableBytes(dir string) (uint64, error) {
	var disk unix.Statfs_t
	if err := unix.Statfs(dir, &disk); err != nil {
		return 0, err
	}
	return uint64(max(disk.Bavail, 0)) * uint64(disk.Bsize), nil //nolint:unconvert // Bavail is signed on FreeBSD.
}
