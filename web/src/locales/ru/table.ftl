suit-name = { $suit ->
        [C] трефы
        [D] бубны
        [H] червы
        [S] пики
       *[trumps] козыри
    }
rank-name = { $rank ->
        [r2] двойка
        [r3] тройка
        [r4] четвёрка
        [r5] пятёрка
        [r6] шестёрка
        [r7] семёрка
        [r8] восьмёрка
        [r9] девятка
        [rT] десятка
        [rJ] валет
        [rQ] дама
        [rK] король
       *[rA] туз
    }
card-name = { $rank } { $suit ->
        [C] треф
        [D] бубен
        [H] червей
       *[S] пик
    }
trump-card = { $card }, козырь

we = Мы
they = Они
dealer = Сдающий
    .mark = С
away = нет связи
deal-number = Раздача { $deal }
score-of = Очки: { $score }
tricks-of = Взятки: { $tricks }
seconds-left = Осталось секунд: { $seconds }
your-hand = Ваши карты
your-turn = Ваш ход
your-lead = Вам ходить
your-call = Ваше слово

now-lots = Жребий: кому сдавать…
now-first-dealer = { $who ->
        [me] По жребию сдаёте вы
       *[other] По жребию сдаёт { $name }
    }
now-shuffle = { $who ->
        [me] Вы тасуете
       *[other] Тасует { $name }
    }
now-cut = { $who ->
        [me] Вы снимаете
       *[other] Снимает { $name }
    }
now-deal = { $who ->
        [me] Вы сдаёте
       *[other] Сдаёт { $name }
    }
now-sorting = Разберите карты
now-turn = Ходит { $name }
now-between = Скоро новая раздача
trick-taken = { $who ->
        [me] Взятка ваша
       *[other] Берёт { $name }
    }: { $why ->
        [highest_trump] старший козырь
        [only_trump] единственный козырь
       *[highest_of_suit] старшая в масти
    }{ $points ->
        [0] {""}
       *[other] , +{ $points }
    }

note = Сообщение
put-back = Вернуть карту в руку
give-play = { $leads ->
        [true] Пойти с
       *[false] Положить
    } { $card }

why-wait = Сейчас не ваш ход.
why-deal_over = Раздача окончена.
why-must_follow = Нужно ответить в масть ({ suit-name }). У вас есть { $cards }.
why-play_a_card = Сейчас нужно положить карту.
why-not_now = Сейчас так нельзя.
why-not_in_hand = У вас нет этой карты.
why-unreadable = В этой игре нет такого хода.

table-tools = Стол
menu = Меню
side-panel = Счёт и правила
panel-menu = Меню
panel-sheet = Счёт
panel-ladder = Старшинство карт
panel-last-trick = Последняя взятка
panel-house-rules = Правила стола
panel-primer = Правила за минуту
panel-settings = Настройки
panel-keys = Клавиатура и чтение экрана
panel-leave = Выйти из-за стола
switch-to-3d = Показать стол в 3D
switch-to-2d = Показать стол в 2D
next-camera = Другая камера
no-3d = Браузер сейчас не может показать 3D, поэтому стол в 2D.
sound-on = Включить звук
sound-off = Выключить звук
home-keeping-seat = На главную (место сохранится)
leave-alone = Партия на этом закончится недоигранной.
leave-company = За вас будет играть бот. Можно вернуться по той же ссылке и снова занять место.
stay = Остаться
watching = Вы смотрите игру. Карты игроков скрыты.
stood-in = За вас играет бот.
take-seat-back = Вернуться в игру
deals-so-far = Сыгранные раздачи
no-trick-yet = В этой раздаче взяток ещё не было.
ladder-trumps = Козыри, от старшего к младшему. Ваши обведены.
ladder-plain = Обычные масти, от старшей карты к младшей.
full-rules = Все правила

deal-over = Раздача окончена
last-deal = Последняя раздача:
match-over = Партия окончена
table-closed = Партия не доиграна
continue = Дальше
rematch = Ещё партию
rematch-offered = { $name } предлагает ещё партию.
partner-named = Партнёр: { $name }
change-seats = Пересесть
download-record = Сохранить запись

commentary = Ход игры
aloud-dealt = { $who ->
        [me] Раздача { $deal }. Сдаёте вы.
       *[other] Раздача { $deal }. Сдаёт { $name }.
    }
aloud-turn-up = Открытая карта: { $card }.
aloud-speaker = { $who ->
        [me] Вы
       *[other] { $name }
    }
aloud-play = { aloud-speaker }: { $card }.
aloud-face-down = карт втёмную: { $count }
aloud-says = { aloud-speaker }: { $words }
aloud-winning = { $who ->
        [me] Пока взятку берёте вы.
       *[other] Пока взятку берёт { $name }.
    }
aloud-no-trick = На столе пока нет карт.
aloud-low-time = Время на исходе.
aloud-hand = { $count ->
        [0] У вас нет карт.
       *[other] Ваши карты: { $cards }.
    }
read-hand = Прочитать мои карты
read-trick = Прочитать взятку
read-score = Прочитать счёт
keys-help =
    Tab переходит между кнопками, ← → — между вашими картами.
    Enter или пробел выбирает карту или нажимает кнопку.
    С программой чтения экрана: H (Р) читает ваши карты, T (Е) — взятку, S (Ы) — счёт.
    Если вы раскладываете карты сами, Shift и ← → передвигают карту.
    Esc закрывает окно или возвращает выбранную карту в руку.

practice = Тренировка
    .about = Каждый за столом может попросить подсказку эксперта. Партия не идёт ни в рейтинг, ни в статистику.
    .without-expert = Играя только с ботами, можно вернуть ход. Партия не идёт ни в рейтинг, ни в статистику. Для этих правил пока нет эксперта, поэтому нет и подсказок.
hint = Совет
    .thinking = Эксперт думает…
    .advice = Совет: { $action }.
take-back = Вернуть ход
to-replay = Разбор партии
    .without-review = Повтор партии
open-record = Открыть запись партии
refused-no_expert = Для этих правил пока нет эксперта, поэтому нет подсказок и разбора.
refused-nothing_to_take_back = Пока нечего возвращать: выбора у вас ещё не было.
ask-nothing = Вам нечего объявить. Спрашивают всех, чтобы нельзя было понять, у кого есть что.
