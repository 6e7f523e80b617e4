# For a table with a stock, or with several cards to an action.

trumps = Козырь
stock-of = Карт в колоде: { $count }.
aloud-stock = { stock-of } Козыри — { suit-name }.
aloud-drawn = Вы добираете: { $cards }.
aloud-covers = { $covered } — бьёт { $card }
aloud-thrown = сброс, { $cards }
aloud-taken-back = Карты со стола возвращаются в руки.
aloud-may-call = Есть и кнопка «{ $call }»
face-down = Карта втёмную
set-thrown = сброс
put-all-back = Вернуть карты в руку
use-play = { $leads ->
        [true] Зайти
       *[false] Побить
    }
pick-cards = { $count }{"\u00A0"}{ $count ->
        [one] карту
       *[few] карты
    }
pick-lead = Ваш заход: выберите карты
pick-answer = Побейте или скиньте { pick-cards }
pick-throw = Бить нечем. Скиньте { pick-cards }
pick-more = Выберите ещё { pick-cards }
pick-fewer = Много. Верните { pick-cards }
pick-no-set = Заходят картами одной масти
pick-led = Вы выбрали { pick-cards }
pick-beats = { $count ->
        [1] Эта карта бьёт
       *[other] Эти карты бьют
    }
pick-no-beat = { $count ->
        [1] Эта карта не бьёт
       *[other] Эти карты не бьют
    }
pick-wasteful = Можно побить!
pick-anyway = Всё равно скинуть
