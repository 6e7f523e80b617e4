set-language = Language
    .auto = As the browser
set-camera = Camera
    .seat = From your seat
    .above = From above
    .low = Low

comes-by-itself = The club cannot be reached. This will open by itself once the connection is back.
