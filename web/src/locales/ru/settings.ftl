set-language = Язык
    .auto = Как в браузере
set-camera = Камера
    .seat = С вашего места
    .above = Сверху
    .low = Низко

comes-by-itself = Нет связи с клубом. Когда она появится, всё откроется само.
