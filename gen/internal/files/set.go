package files

import (
	"fmt"
	"path"
	"strings"
)

// A Set is files that can all be written into one folder.
type Set struct {
	List  []File
	index map[string]int
}

// NewSet fails if two files have one path, or if a file stands where another needs a folder.
// It compares paths without case, as the disks of macOS and Windows do.
func NewSet(list []File) (Set, error) {
	set := Set{list, make(map[string]int, len(list))}
	for i, file := range list {
		key := strings.ToLower(file.Path)
		if earlier, taken := set.index[key]; taken {
			return set, clash(file, list[earlier], file.Path)
		}
		set.index[key] = i
	}
	for _, file := range list {
		for folder := path.Dir(file.Path); folder != "."; folder = path.Dir(folder) {
			if i, taken := set.index[strings.ToLower(folder)]; taken {
				return set, clash(list[i], file, folder)
			}
		}
	}
	return set, nil
}

func clash(one, other File, name string) error {
	return fmt.Errorf("%s and %s both take the address /%s; rename or remove your file", one.Origin, other.Origin, Address(name))
}

// Find returns the file at exactly this path.
func (s Set) Find(name string) (File, bool) {
	i, ok := s.index[strings.ToLower(name)]
	if !ok || s.List[i].Path != name {
		return File{}, false
	}
	return s.List[i], true
}
