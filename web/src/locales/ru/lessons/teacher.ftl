lesson-title = Урок
lesson-progress = Пройденная часть урока
lesson-watch = Смотрите на стол…
lesson-praise =
    Отлично!
    Верно!
    Именно так!
    Очень хорошо!
lesson-how = { $playBy ->
        [confirm] Нажмите на карту, потом на жёлтую кнопку.
        [drag] Перетащите карту на стол.
       *[tap] Чтобы сделать ход, нажмите на карту.
    }
lesson-marks = { $marks ->
        [true] На козырях звёздочка.
       *[false] {""}
    }
lesson-try = Подсказка: { $card }.
lesson-over = Можно играть!
    .detail = Сыграйте настоящую партию с ботами. Торопить вас никто не будет.
why-read_first = Прочитайте текст наверху и нажмите «{ continue }».
