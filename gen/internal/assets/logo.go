package assets

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"numberchain/gen/internal/settings"
	"numberchain/gen/internal/source"
)

// Logo is the name of the owner's logo among the assets, whatever its format.
const Logo = "logo"

var logoExtensions = []string{".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif"}

// addLogo adds a copy of the logo, so that it is kept offline and a new one shows at the next visit.
func (a *Assets) addLogo() error {
	if a.site.Logo == "" {
		return nil
	}
	original, err := a.site.FindPicture(a.site.Logo, logoExtensions)
	extension := strings.ToLower(path.Ext(original.Path))
	if err == nil && !slices.Contains(logoExtensions, extension) {
		err = fmt.Errorf("browsers cannot show %q as a picture; save it as SVG or PNG", a.site.Logo)
	}
	if err != nil {
		return settings.Locate(a.site.Sources, "logo", err)
	}
	picture, err := original.Make()
	if err != nil {
		return source.Unreadable(original.Origin, err)
	}
	a.add(a.site.InLanguage("assets/"), Logo+extension, "the copy of "+original.Origin, picture)
	a.addresses[Logo] = a.addresses[Logo+extension]
	return nil
}
