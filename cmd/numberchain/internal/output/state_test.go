package output

import (
	"io/fs"
	"syscall"
	"testing"
)

type failingLock struct {
	fileLock
	cause error
}

func (l failingLock) TryLock() (bool, error) {
	return false, &fs.PathError{Op: "flock", Path: "lock", Err: l.cause}
}

func TestABuildGoesOnWhereThereAreNoLocks(t *testing.T) {
	t.Parallel()
	for cause, goesOn := range map[error]bool{syscall.ENOLCK: true, syscall.EOPNOTSUPP: true, syscall.ENOSYS: true, syscall.EIO: false} {
		s := state{t.TempDir(), failingLock{cause: cause}}
		if err := s.waitForLock(t.Context(), nil); (err == nil) != goesOn {
			t.Errorf("%v gives %v", cause, err)
		}
	}
}
