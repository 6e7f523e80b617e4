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

ask-last_trump = У вас всего один козырь. Его можно отдать партнёру.
ask-answer = Партнёр отдаёт последний козырь. Чтобы взять его, выберите у себя обычную карту взамен.
ask-turned_ace = Открылся { $turnUp }. Чтобы взять его, выберите у себя карту для сброса.
ask-play = Козырный туз! Выберите, что сбросить за { $turnUp }.
ask-jink = Три взятки! Закончить и получить { $stop } или играть на все пять: { $jink }, а если отдадите взятку — ничего.
offer-held = Сейчас вы его предложите.
note = Сообщение
put-back = Вернуть карту в руку
give-play = { $leads ->
        [true] Пойти с
       *[false] Положить
    } { $card }
give-offer = Отдать { $card }
give-accept = Отдать { $card }
give-rob = Сбросить { $card }
call-offer = Всё же отдать
call-rob = Взять { $turnUp }
call-decline = { do-decline }
call-stop = Закончить: +{ $stop }
call-jink = Все пять: +{ $jink } или 0
call-pass = { do-pass }
do-offer = Отдать { $card }
do-accept = Согласен, взамен { $card }
do-decline = Не надо
do-rob = Взять открытую карту, сброс: { $card }
do-stop = Закончить
do-jink = Играть на все пять
do-pass = { $phase ->
        [turned_ace] Не брать
        [play] Не брать
       *[last_trump] Оставить
    }
says-offer = Отдаю последний козырь
says-accept = Согласен
says-decline = Не надо
says-diamond-ace = У меня ⟦AD⟧
says-rob = Козырный туз!
says-leave-ace = Не беру
says-stop = Заканчиваю
says-jink = Играю на все пять!

why-wait = Сейчас не ваш ход.
why-deal_over = Раздача окончена.
why-must_follow = Нужно ответить в масть ({ suit-name }). У вас есть { $cards }.
why-follow_or_trump = Нужно ответить в масть ({ suit-name }) или козырять. У вас есть { $cards }.
why-forced_out = Первая карта — { $led }, она старше. Ваш козырь { $cards } придержать нельзя.
why-lead_ban = Ваша команда сдавала: нельзя ходить с козыря, пока есть обычная карта.
why-lead_diamond_ace = Первую раздачу партии открывает ⟦AD⟧.
why-last_trump_first = Сначала отдайте последний козырь или оставьте его.
why-already_exchanged = Ваша команда уже передала козырь.
why-not_last_trump = Отдать можно только единственный козырь.
why-answer_first = Сначала ответьте партнёру.
why-keep_diamond_ace = ⟦AD⟧ открывает партию, отдавать его нельзя.
why-give_back_plain = Взамен нужно отдать обычную карту.
why-play_a_card = Сейчас нужно положить карту.
why-jink_first = Сначала решите: закончить или играть на все пять.
why-turned_ace_first = Сначала возьмите открытого туза или откажитесь.
why-no_robbing = За этим столом открытую карту не берут.
why-too_late_to_rob = Открытую карту взять уже нельзя.
why-name_discard = Выберите, какую карту сбросить.
why-rob_needs_ace = Открытую карту берёт только тот, у кого { $cards }.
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
hint = Совет
    .thinking = Эксперт думает…
    .advice = Совет: { $action }.
take-back = Вернуть ход
to-replay = Разбор партии
open-record = Открыть запись партии
refused-nothing_to_take_back = Пока нечего возвращать: выбора у вас ещё не было.
