package cards

import (
	"image"
	_ "image/gif" // These four are the formats that apps show.
	_ "image/jpeg"
	_ "image/png"
	"io"
	"path"
	"slices"
	"strings"

	_ "golang.org/x/image/webp" // The fourth.

	"numberchain/gen/internal/files"
	"numberchain/gen/internal/settings"
	"numberchain/gen/internal/site"
	"numberchain/gen/internal/source"
)

// pictureExtensions make a host serve a file as a picture.
var pictureExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".webp"}

func hasPictureExtension(name string) bool {
	return slices.Contains(pictureExtensions, strings.ToLower(path.Ext(name)))
}

func (c *Cards) addPreviewImage(s *site.Site) error {
	file, err := s.FindPicture(s.PreviewImage, pictureExtensions)
	if err != nil {
		return settings.Locate(s.Sources, "preview_image", err)
	}
	if c.Site, err = c.measure(file); err != nil {
		return err
	}
	if s.Base.Host == "" {
		c.Warnings = append(c.Warnings, source.Errorf(settings.File, 0,
			"preview_image is not used until base_url is set, since apps need a picture's full address"))
	}
	return nil
}

// Facebook shows no picture with a side under minSide pixels. WhatsApp is reported to show none over maxKilobytes.
const minSide, maxKilobytes = 200, 600

// measure reads the size of an owner's picture, and warns if apps may leave it out.
func (c *Cards) measure(file files.File) (Picture, error) {
	content, err := file.Open()
	if err != nil {
		return Picture{}, err
	}
	defer content.Close()
	config, _, err := image.DecodeConfig(content)
	if err != nil || !hasPictureExtension(file.Path) {
		return Picture{}, source.Errorf(file.Origin, 0, "is not a picture that link previews can show; save it as a .png, .jpg, .gif or .webp")
	}
	if min(config.Width, config.Height) < minSide {
		c.Warnings = append(c.Warnings, source.Errorf(file.Origin, 0,
			"is %d × %d, and some apps show no picture with a side under %d; the best size is %d × %d", config.Width, config.Height, minSide, width, height))
	}
	size, err := content.Seek(0, io.SeekEnd)
	if size > maxKilobytes*1000 {
		c.Warnings = append(c.Warnings, source.Errorf(file.Origin, 0,
			"is over %d kB, which some apps do not show; save it as a .jpg of %d × %d", maxKilobytes, width, height))
	}
	return Picture{file.Path, config.Width, config.Height}, err
}
