package gen

import (
	"fmt"
	"path"
	"strings"
)

type file struct {
	path   string
	origin string // for errors: the source file, or the kind of built-in page
	make   func() ([]byte, error)
}

// fileSet holds a site's files, and finds any two that want one address.
// It compares paths without case, as the disks of macOS and Windows do.
type fileSet struct {
	list  []file
	index map[string]int
	clash error
}

func (s *fileSet) add(name, origin string, data []byte) {
	s.addLazy(name, origin, func() ([]byte, error) { return data, nil })
}

func (s *fileSet) addLazy(name, origin string, produce func() ([]byte, error)) {
	if s.index == nil {
		s.index = map[string]int{}
	}
	key := strings.ToLower(name)
	if i, taken := s.index[key]; taken && s.clash == nil {
		s.clash = clashError(origin, s.list[i].origin, name)
	}
	s.index[key] = len(s.list)
	s.list = append(s.list, file{name, origin, produce})
}

func (s *fileSet) find(name string) (file, bool) {
	i, ok := s.index[strings.ToLower(name)]
	if !ok || s.list[i].path != name {
		return file{}, false
	}
	return s.list[i], true
}

// check reports two files at one path, or a file where another needs a folder.
func (s *fileSet) check() error {
	if s.clash != nil {
		return s.clash
	}
	for _, file := range s.list {
		for folder := path.Dir(file.path); folder != "."; folder = path.Dir(folder) {
			if i, taken := s.index[strings.ToLower(folder)]; taken {
				return clashError(s.list[i].origin, file.origin, folder)
			}
		}
	}
	return nil
}

func clashError(one, other, name string) error {
	return fmt.Errorf("%s and %s both take the address /%s; rename or remove your file",
		one, other, strings.TrimSuffix(name, "index.html"))
}
