set-language = Kalba
    .auto = Kaip naršyklėje
set-camera = Kamera
    .seat = Iš jūsų vietos
    .above = Iš viršaus
    .low = Žemai

comes-by-itself = Nėra ryšio su klubu. Kai jis atsiras, viskas atsivers savaime.
