penki-kirciai-preset-quick = Минут на 15
penki-kirciai-preset-quick-about = Короткая партия: цель зависит от числа игроков.
penki-kirciai-preset-classic = Классика, до 30
penki-kirciai-preset-classic-about = Полная партия: побеждает тот, кто первым наберёт 30 очков.
penki-kirciai-goal = Очки. Игра до { $target }.
penki-kirciai-round-total = Очки за тур.
penki-kirciai-winner = { $who ->
        [me] Партия ваша!
       *[other] Побеждает { $names }
    }

penki-kirciai-scored = { $who ->
        [me] Вы получаете
       *[other] { $name } получает
    } { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
penki-kirciai-win = Три взятки!
    .detail = { penki-kirciai-scored }
penki-kirciai-jink = Все пять!
    .detail = { penki-kirciai-scored }
penki-kirciai-failed_jink = Пяти не вышло.
    .detail = { $who ->
        [me] Вы играли на все пять и отдали взятку.
       *[other] { $name } играет на все пять и отдаёт взятку.
    } Очков никому.
penki-kirciai-spoil = Никто не взял трёх.
    .detail = Трёх взяток уже не набрать. Очков никому.

penki-kirciai-tally-win = Взято три взятки
penki-kirciai-tally-jink = Взяты все пять
penki-kirciai-tally-failed_jink = Пяти не вышло

penki-kirciai-rule-target = Очков для победы
    .about = Побеждает тот, кто первым наберёт столько очков. Чем больше игроков, тем чаще раздачи без очков и тем дольше партия.
penki-kirciai-rule-jink = Игра на все пять
    .about = Взяв первые три взятки, можно играть на все пять: вдвое больше очков или ничего.

penki-kirciai-primer =
    Каждый играет за себя, с пятью картами. Возьмите три взятки или не дайте взять другим.
    { spoil-five-primer }
    Побеждает тот, кто первым наберёт { $target }.
    .figure = { spoil-five-primer.figure }

penki-kirciai-rules = Правила игры «Пять взяток»
    .source = Клуб следует литовскому описанию. Где оно молчит (например, когда брать открытую карту и когда кончается ничейная раздача), взяты правила старинной игры Spoil Five или сделан свой выбор.
penki-kirciai-chapter-aim = Цель игры
    .text =
        Играют от двух до десяти человек, каждый за себя. Очки получает тот, кто возьмёт три взятки из пяти; остальные стараются помешать.
        Партию выигрывает тот, кто первым наберёт условленное число очков.
penki-kirciai-chapter-scoring = Подсчёт очков
    .text =
        За три взятки дают по очку за каждого соперника: за столом на шестерых это 5.
        Взяв первые три, можно закончить или играть на все пять. За все пять очков вдвое больше; отдадите хоть одну — очков никому.
        Когда трёх взяток никому не набрать, раздача кончается без очков, и сдаёт следующий слева.

penki-kirciai-ask-jink = Три взятки! Закончить и получить { $stop } или играть на все пять: { $jink }, а если отдадите взятку — ничего.
call-stop = Закончить: +{ $stop }
call-jink = Все пять: +{ $jink } или 0
do-stop = Закончить
do-jink = Играть на все пять
penki-kirciai-ask-turned_ace = { spoil-five-ask-turned_ace }
penki-kirciai-ask-play = { spoil-five-ask-play }
penki-kirciai-do-pass = { spoil-five-do-pass }
penki-kirciai-call-pass = { spoil-five-do-pass }
says-stop = Заканчиваю
says-jink = Играю на все пять!
why-jink_first = Сначала решите: закончить или играть на все пять.

penki-kirciai-table-score = очки: { $score }
penki-kirciai-board-figures = Очки
