tournaments = Турниры
    .about = Время указано по вашим часам. Участвовать могут все, и гости тоже.
no-tournaments = Турниров пока не намечено.
played-on = Сыграно: { $day }
calendar-feed = В мой календарь
new-tournament = Новый турнир
create-tournament = Создать турнир
members-hold-tournaments = Турнир может устроить любой член клуба. Чтобы им стать, достаточно придумать пароль.
entrant-count = Участников: { $count }
a-bot = бот
yes-do = Да: { $words }

format = Система
    .swiss = Швейцарская система
    .knockout = На выбывание
    .duplicate = Дубликатный
format-about =
    .swiss = Все играют каждый тур, по нескольку раздач, с теми, у кого похожий результат.
    .knockout = Играются целые партии. Лучшая половина каждого стола проходит дальше.
    .duplicate = За всеми столами одни и те же карты, и вас сравнивают с теми, кто играл вашими. Везение не в счёт.
tournament-field =
    .name = Название (необязательно)
    .start = Начало
    .public = Иначе его найдут только те, у кого есть ссылка.
    .players = За столом
    .rounds = Туров
    .deals = Раздач в туре
    .size = Не больше участников
repeats = Повторять
    .never = Один раз
    .daily = Каждый день
    .weekly = Каждую неделю

tournament-status =
    .coming = Идёт запись
    .running = Идёт игра
    .finished = Завершён
    .cancelled = Отменён
    .dropped = Не состоялся
tournament-hours = { $day }, с { $from } примерно до { $to }
starts-in =
    .days = Через { $days } дн.
    .hours = Через { $hours } ч { $minutes } мин
    .minutes = Через { $minutes } мин{ $seconds ->
        [0] {""}
       *[other] {" "}{ $seconds } с
    }
tournament-commitment = Клуб уже зафиксировал все раздачи этим отпечатком:
tournament-soon = { $name }: начало { $minutes ->
        [0] сейчас
       *[other] через { $minutes } мин
    }.
table-is-ready = { $name }: ваш стол ждёт.

enter-tournament = Участвовать
enter-as-partner = Участвовать в паре
check-in = Я здесь
withdraw = Сняться с турнира
bring-partner = Позвать партнёра
    .about = Кто запишется по этой ссылке, будет играть с вами. Иначе партнёра вам подберут.
cancel-tournament = Отменить турнир
cancel-series = Отменить и не повторять
entry =
    .early = Вы записаны. Вернитесь после { $hour } и подтвердите, что вы здесь.
    .due = Подтвердите, что вы здесь, иначе вас не посадят за стол.
    .missed = Турнир начался без вас.
    .late = Вас посадят за стол в следующем туре.
    .checked_in = Вы участвуете. Не уходите из клуба: вас сами проводят за стол.
    .playing = Вы участвуете. Если в следующем туре у вас будет стол, вас к нему проводят.
    .withdrawn = Вы выбыли из этого турнира.
    .no_show = Вы не пришли за стол вовремя, и место занял бот.
    .removed = Организатор снял вас с этого турнира.
competitor =
    .entered = в списке
    .checked_in = на месте
    .playing = участвует
    .withdrawn = отказ
    .no_show = неявка
    .removed = снятие

podium = Пьедестал
standings = Таблица
    .table = Турнирная таблица
    .place = №
    .score = Очки
    .round = Тур
    .opponents = Соп.
tie-breaks =
    .swiss = Очки — ваш перевес над соперниками по столу. При равенстве решают средние очки соперников (Соп.), затем лучший тур, затем посев.
    .duplicate = Очки — ваш перевес над теми, кто играл теми же картами. При равенстве решают средние очки соперников (Соп.), затем лучший тур, затем посев.
    .knockout = По достигнутому туру, затем по месту за столом, затем по посеву.
results-csv = Результаты в CSV
pairings = Столы
bracket = Сетка
boards = Тур { $number } по раздачам
bye = Пропуск тура
round-number = Тур { $number }
round-deal = Раздача { $deal } из { $deals }
round-over = Ваш тур окончен
to-tournament = К турниру
leave-tournament = Если не вернётесь до конца игры за этим столом, вы выбываете из турнира.
season = Этот сезон
    .about = Сезон — это квартал. За каждый турнир даётся очко за участие и по очку за каждого, кто оказался ниже.
    .played = турниров: { $count }
trophies = Награды
    .place = { $place }-е место

refused-no_tournament = Такого турнира нет. Проверьте ссылку.
refused-bad_tournament = Одна из настроек турнира задана неверно.
refused-bad_start = Турнир должен начаться не в прошлом и не позже чем через 90 дней.
refused-too_many_tournaments = У вас уже намечено десять турниров.
refused-tournament_full = Все места в турнире заняты.
refused-no_such_pair = Эта ссылка партнёра больше не действует. Можно записаться без пары.
refused-out_of_tournament = Вы выбыли из этого турнира.
refused-entries_closed = Запись на этот турнир закрыта.
refused-not_organiser = Это может только организатор.
