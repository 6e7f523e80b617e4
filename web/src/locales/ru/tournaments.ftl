tournaments = Турниры
    .about = Время указано по вашим часам. Участвовать могут все, и гости тоже.
a-bot = бот

format = Система
    .swiss = Швейцарская система
    .knockout = На выбывание
    .duplicate = Дубликатный турнир

starts-in =
    .days = Через { $days } дн.
    .hours = Через { $hours } ч { $minutes } мин
    .minutes = Через { $minutes } мин{ $seconds ->
        [0] {""}
       *[other] {" "}{ $seconds } с
    }
tournament-soon = { $name }: начало { $minutes ->
        [0] сейчас
       *[other] через { $minutes } мин
    }.
table-is-ready = { $name }: ваш стол ждёт.

check-in = Я здесь

standings = Таблица
    .table = Турнирная таблица
    .place = №
    .score = Очки
    .round = До тура
    .opponents = Соп.
    .of-round = Т{ $number }
    .seed = Посев
    .season = Сезон
round-number = Тур { $number }
round-deal = Раздача { $deal } из { $deals }
round-over = Ваш тур окончен
to-tournament = К турниру
leave-tournament = Если не вернётесь до конца игры за этим столом, вы выбываете из турнира.

refused-no_tournament = Такого турнира нет. Проверьте ссылку.
refused-bad_tournament = Одна из настроек турнира задана неверно.
refused-bad_start = Турнир должен начаться не в прошлом и не позже чем через 90 дней.
refused-too_many_tournaments = У вас или у других людей в вашей сети уже слишком много турниров.
refused-tournament_full = Все места в турнире заняты.
refused-already_entered = На вас и ваших ботов полагается одно место в турнире.
refused-too_many_entries = У вас или у других игроков из вашей сети слишком много записей на турниры в это время.
refused-no_such_pair = Эта ссылка партнёра больше не действует. Можно записаться без пары.
refused-out_of_tournament = Вы выбыли из этого турнира.
refused-entries_closed = Запись на этот турнир закрыта.
refused-not_organiser = Это может только организатор.
refused-not_open_to_you = Этот турнир не для вас: он только для людей или только для программ.
