any = Неважно
rated = С рейтингом
casual = Без рейтинга

lobby = Столы
quick-matches = Быстрая игра
quick-match-of = Быстрая игра: { $game }
filters = Фильтры{ $count ->
        [0] {""}
       *[other] {" "}({ $count })
    }
filter-pack = Карт в колоде
clear-filters = Сбросить фильтры
tables-in-play = Идёт игра
no-tables = Сейчас таких столов нет.
no-tables-pass = Под ваши фильтры ничего не подходит.
seats-taken = { $taken } из { $seats }
bots-count = ботов: { $count }
rating-range = Рейтинг { $lowest }–{ $highest }
join-table = Сесть
watch = Смотреть

searching = Ищем соперников…
seeking = Сейчас ищут игру, считая вас: { $count }
stop-searching = Прекратить поиск
nobody-yet = Людей пока не хватает. Можно начать с ботами, без рейтинга: кто придёт, сменит бота между раздачами.
start-with-bots = Начать с ботами
join-others = Сесть за стол, где есть место
must-wait = Подождите { $minutes } мин

access = Кто может прийти
is-public = Показывать всем
    .about = Такой стол найдёт и займёт любой. Иначе — только те, у кого есть ссылка.
bots-not-rated = Партия, начатая с ботом, в рейтинг не идёт.
has-spectators = Зрители
    .about = Они не видят карт на руках, а их чат не виден игрокам.
rating-lowest = Рейтинг от
rating-highest = Рейтинг до

mute = Не показывать чат
unmute = Показывать чат

profile = Профиль
is-member = Член клуба
is-guest = Гость
is-bot-account = За этой учётной записью играет программа
leaders = Лучшие игроки
    .about = Члены клуба по рейтингу. Чтобы попасть в список, нужна рейтинговая партия с теми, кто доиграл уже пять. Знак вопроса исчезает примерно после десяти таких партий.
no-leaders = В списке пока никого нет.
rating-of = Рейтинг { $rating }
rating-chart = Рейтинг от { $first } до { $last }. Низший { $lowest }, высший { $highest }.
rated-matches = Рейтинговых партий: { $count }
tally-won = Выиграно партий
tally-lost = Проиграно партий
tally-left = Брошено партий
match-history = Партии
no-matches = Сыгранных партий пока нет.
earlier-matches = Более ранние

rated-targets = В этой игре — до счёта от { $least } до { $most }.
