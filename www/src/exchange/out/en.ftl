## The dialog

export-link = Link
export-text = Text
export-text-copied = Text copied.
export-only-start = This is only the start. The buttons give all { $count } characters.

## A link

export-board-too-large = This board is too large for a link, so send it as a file. The file opens with “Paste or open…”.
export-replay-too-large = With its replay, this board is too large for a link. Leave the moves out under “Which board”, or send a file, which opens with “Paste or open…”.
export-file-use = Tell them to go to { $site } and drop the file on the page, or choose it under “Paste or open…”.
export-link-long = This link is long.
export-local-only = slidelab is running on this computer only. For other devices, put it on a web site first.

## Its QR code

qr-too-long = The link is too long for a QR code, which holds { $most } characters.
qr-picture = QR code of the link
qr-use = A phone's camera opens the link from this code.
# "Fine" means that its squares are small.
qr-fine = A long link makes a fine code, so phones must come close.
qr-enlarge = Show it large
qr-large-title = Scan to open the board

## Text

# Stands before the names of the styles.
export-write-as = Write it as
export-text-leaves-out = A text holds only the board and its goal. For a title, a picture, moves or how they are counted, send the link.
export-style-plain = Plain
export-style-python = Python
export-style-latex = LaTeX
export-style-csv = CSV
export-style-contest = Contest

## A figure

figure-preview = Preview of the figure
figure-subject = What the figure shows
figure-with-overlay = With overlay
figure-plain = Plain
figure-from-afar = A board of more than { $most } cells is drawn from afar, without labels.
figure-drawing = Drawing the figure
figure-save-png = Save PNG
figure-save-svg = Save SVG
figure-monochrome = Black and white

## A frame for another page

embed-frame-title = Sliding puzzle
embed-use = Paste this into a web page, and its readers can slide the board right there.
embed-too-large = This board is too large for a link, so it cannot be embedded. Save a figure instead.
embed-html = HTML
embed-copied = HTML copied.

## What the other person will see

preview-title = What they will see
preview-try = Try it
