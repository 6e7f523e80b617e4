lesser-hint = Это совет обычного бота: эксперт ещё не готов.

because-forced = Другого хода по правилам нет.
because-judgement = Простого правила здесь нет: так считает эксперт.
because-beats = Эта карта бьёт { $best } — пока старшую во взятке.
because-beats_cheaply = Это ваша младшая карта из тех, что бьют { $best }.
because-keeps = Так { $kept } останется для другой взятки.
because-draws_trumps = Ход с козыря выбивает козыри у остальных.
because-leads_a_winner = Соперникам нечем её побить.
because-leads_the_top = Это старшая из оставшихся в масти: побить её можно только козырем.
because-risks_nothing = Сама эта карта не отдаёт ни одного очка.
because-leaves_to_partner = Взятку пока берёт партнёр.
