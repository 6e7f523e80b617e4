new-table = Новый стол
preset = Вид партии
single-rules = Изменить отдельные правила
    .changed = Свои правила
create-table = Создать стол
start-match = Начать партию
expected-length = Партия до { $target } длится примерно { $count } { $unit ->
        [hours] { $count ->
            [one] час
            [few] часа
           *[many] часов
        }
       *[minutes] { $count ->
            [one] минуту
            [few] минуты
           *[many] минут
        }
    }.
