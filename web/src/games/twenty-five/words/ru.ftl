twenty-five-preset-classic = Двадцать пять
twenty-five-preset-classic-about = Впятером, каждый за себя, до 25.
twenty-five-preset-pairs = Парами
twenty-five-preset-pairs-about = Вчетвером до 25, партнёры сидят напротив.
twenty-five-preset-threes = Тройками
twenty-five-preset-threes-about = Девять игроков в трёх командах, до 25.
twenty-five-preset-forty-five = Сорок пять
twenty-five-preset-forty-five-about = Пара на пару до 45, за старший козырь ещё 5 очков.
twenty-five-goal = Очки. Игра до { $target }.
twenty-five-round-total = Очки за тур.
twenty-five-winner = { $who ->
        [me] Партия ваша!
       *[other] Победа: { $names }
    }

twenty-five-most = { $who ->
        [me] У вас
       *[other] { $names }:
    } { $tricks } { $tricks ->
        [few] взятки
       *[many] взяток
    }
twenty-five-shared = Взятки разделились
twenty-five-reached = Есть { $target }!
twenty-five-each-trick = За каждую взятку 5 очков.
twenty-five-best-trump = { twenty-five-each-trick } Ещё 5 за старший козырь { $who ->
        [me] приносите вы
       *[other] приносит { $name }
    }.

twenty-five-rule-target = Очков для победы
    .about = Кто первым наберёт столько очков, сразу побеждает, даже посреди раздачи.
twenty-five-rule-sides = Число сторон
    .about = Если сторон столько же, сколько игроков, каждый играет за себя. Если меньше, партнёры сидят порознь и очки у них общие: шестеро парами — это 3 стороны.
    .value = { $value }
twenty-five-rule-best_trump = Очки за старший козырь
    .about = После пятой взятки старший из сыгранных козырей приносит ещё 5 очков.

twenty-five-primer =
    У каждого пять карт. Любая взятка приносит 5 очков вам или вашей команде.
    { spoil-five-primer }
    В игре «Сорок пять» старший из сыгранных козырей приносит ещё 5 очков.
    Побеждает тот, кто первым наберёт { $target }.
    .figure = { spoil-five-primer.figure }

twenty-five-rules = Правила игры «Двадцать пять»
    .source = Клуб следует опубликованным правилам ирландской игры. Где они молчат или расходятся (например, когда брать открытую карту и когда считать старший козырь), сделан свой выбор.
twenty-five-chapter-aim = Цель игры
    .text =
        Играют от двух до десяти человек, каждый за себя или равными командами. Партнёры сидят порознь, в паре — друг напротив друга.
        Каждая взятка приносит 5 очков. Партию выигрывает тот, кто первым наберёт 25.
twenty-five-chapter-scoring = Подсчёт очков
    .text =
        За взятку сразу дают 5 очков: тому, кто её взял, или его команде.
        Как только кто-то набрал условленное число очков, партия кончается, даже посреди раздачи. Иначе разыгрывают все пять взяток, и сдаёт следующий слева.
twenty-five-chapter-forty-five = Сорок пять
    .text =
        Играют до 45, и старший из сыгранных в раздаче козырей приносит ещё 5 очков.
        Их считают после пятой взятки, если никто ещё не победил, и они могут решить партию. Если козырей не сыграно, эти очки не достаются никому.

twenty-five-ask-turned_ace = { spoil-five-ask-turned_ace }
twenty-five-ask-play = { spoil-five-ask-play }
twenty-five-do-pass = { spoil-five-do-pass }
twenty-five-call-pass = { spoil-five-do-pass }

twenty-five-table-score = очки: { $score }
twenty-five-board-figures = Очки
