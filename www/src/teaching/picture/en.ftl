## Choosing a picture

picture-title = Picture
picture-needs-tiles = A picture needs a board of tiles, with at most { $most } cells.
picture-name =
    { $name ->
        [balloon] A balloon
        [cat] A cat
        [rocket] A rocket
       *[own] Your photo
    }
picture-use-photo = Use a photo…
picture-numbers = Show the numbers on top
picture-trick = The oldest trick: under Build, swap two pieces of a solvable board. Then send it as a challenge.
picture-none = No picture
picture-link-unreadable = This link's picture cannot be shown.
picture-file-unreadable = This picture cannot be read. Try a JPEG or a PNG.

## Cropping a photo

picture-zoom = Zoom
picture-across = Across
picture-down = Down
picture-crop = Use this part
