yes = Да
no = Нет
and = {" "}и{" "}
close = Закрыть
home = На главную
rules = Правила
game = Игра
players = Игроки
seats = Места
connecting = Подключаемся…
reconnecting = Нет связи. Подключаемся…
nothing-here = Здесь ничего нет

home-title = Садитесь за стол
home-lead = Играйте с друзьями или ботами. Бесплатно и без регистрации.
colophon = Kozyr — свободная программа. Рисунки фигур: Adrian Kennard.
play-now = Играть с ботами
play-again = Снова с ботами: { $game }
more-games = Другие игры
    .named = { more-games }: { $games }
other-ways = Урок, друзья, правила
take-lesson = Научиться за 5 минут
with-friends = С друзьями
return-to-table = Вернуться
waiting-for-players = Ждём игроков
against-bots = С ботами

guest-names = Клён, Берёза, Рябина, Ясень, Кедр, Ива, Янтарь, Клевер, Вереск, Тополь
bot-names = Лис, Сыч, Лось, Заяц, Рысь, Волк, Мишка, Грач, Нерпа, Лебедь
bot-name = Бот { $name }
bot-tag = бот

your-name = Ваше имя
occupant-open = Человек
occupant-easy = Слабый бот
occupant-normal = Обычный бот
occupant-expert = Бот-эксперт
seat-mine = Вы
seat-left = Соперник слева
seat-partner = Ваш партнёр
seat-right = Соперник справа
seat-number = Место { $seat }
seat-team = Команда { $team }
seat-open = Свободно
seat-held = место придержано

waiting-for = Партия начнётся, когда { $count ->
        [one] сядет ещё один игрок
        [few] сядут ещё { $count } игрока
       *[many] сядут ещё { $count } игроков
    }.
match-begins = Партия началась
sit-down = Сесть за стол
sit-here = Сесть сюда
move-here = Пересесть
add-bot = Посадить бота
free-seat = Освободить
invite = Позовите друзей
invitation-link = Ссылка-приглашение
invitation-text = Сыграем? { $game }
copy-link = Скопировать ссылку
share-link = Поделиться
copied = Скопировано. Отправьте ссылку друзьям.
copy-by-hand = Ссылка выделена: скопируйте её вручную.
qr-code = QR-код приглашения
reach-anywhere = Отправьте ссылку. Регистрация друзьям не нужна.
reach-local-network = Ссылка работает для друзей в той же сети Wi-Fi.
reach-this-computer = Эта ссылка работает только на этом компьютере.
    .near = Для друзей в вашей сети Wi-Fi запустите клуб заново вот так. Всё сохранится:
    .far = Как позвать друзей издалека

claim-offer = Вы играли здесь в другом браузере?
claim-seat = Я — { $name } (место { $seat })
claim-waiting = Ждём, пока другой игрок подтвердит, что это вы.
claim-asked = Кто-то из другого браузера ({ $claimant }) просит это место: { $name }. Если вы согласны, оно перейдёт со следующей раздачи.
claim-approve = Пустить
claim-refuse = Отказать
claim-done = { $name } теперь играет на этом месте: { $holder }. Подтверждение: { $approver }.

refused-unknown = Не получилось. Попробуйте ещё раз.
refused-offline = Нет связи с клубом. Проверьте подключение и попробуйте ещё раз.
refused-unavailable = Клуб ненадолго занят. Попробуйте ещё раз.
refused-stale_client = Клуб обновился. Перезагрузите страницу.
refused-rate_limited = Слишком часто. Немного подождите и попробуйте ещё раз.
refused-too_many_sockets = В этом браузере или в этой сети открыто слишком много страниц клуба. Закройте лишние.
refused-too_large = Слишком длинно. Сократите и попробуйте ещё раз.
refused-unauthorized = Клуб не узнаёт этот браузер. Разрешите cookie и перезагрузите страницу.
refused-wrong_origin = Клуб не ждёт гостей по этому адресу. Владельцу нужно указать --public-url.
refused-bad_name = В имени должно быть от 1 до 32 видимых знаков.
refused-bad_seats = Так рассадить нельзя. Хотя бы одно место должно быть для человека.
refused-bad_table = Одно из правил стола задано неверно.
refused-no_page = Такой страницы нет. Проверьте ссылку.
refused-no_table = Такого стола нет. Проверьте ссылку.
refused-table_unreadable = Запись этого стола повреждена. Сообщите владельцу клуба.
refused-table_closed = Этот стол закрыт.
refused-table_full = За этим столом нет свободного места.
refused-seat_taken = Это место только что заняли.
refused-already_started = Партия уже началась.
refused-already_seated = У вас уже есть место за этим столом.
refused-not_host = Это может только хозяин стола.
refused-not_seated = У вас нет места за этим столом.
refused-not_finished = Партия ещё не окончена.
refused-seat_connected = Этот игрок сейчас за столом.
refused-nobody_to_approve = За столом нет другого игрока, который подтвердил бы, что это вы.
refused-no_claim = На эту просьбу уже ответили.
claim-title = Попросить место
    .about = Если другой игрок согласится, место будет вашим со следующей раздачи. Вы будете играть как новый гость, под этим именем.
    .ask = Попросить место
claim-granted = Со следующей раздачи { $claimant } играет на этом месте: { $name }. Подтверждение: { $approver }. Пока играет бот.
claim-yours = На вашем месте из другого браузера играет { $name }.
claim-saw-hand = Тот, кто сидел на вашем месте, видел ваши карты в этой раздаче.
waiting-for-return = Все места заняты. Партия начнётся, когда эта страница будет открыта у всех.
sit-elsewhere = Сесть на другое место
decline-seat = Нет, спасибо
the-host = хозяин стола
awaited-missing = Ждём: { $name }. Нет связи.
awaited-idle = Уже давно ждём: { $name }.
awaited-soon = Через минуту можно будет продолжить без этого игрока.
go-on-without = Позвать бота
take-over-as-host = Стать хозяином стола
hurried = { $role ->
        [again] { $name }: повторное предупреждение. Если хода не будет, за игру сядет бот.
        [host] Предупреждение отправлено: { $name }. Без ответа у стола будет новый хозяин.
       *[player] Предупреждение отправлено: { $name }. Без ответа за игру сядет бот.
    }
hurried-me = { $role ->
        [again] Вас ждут. Если вы сейчас не сделаете ход, за вас будет играть бот.
        [host] Вас ждут. Если вы не ответите, хозяином стола станет другой игрок.
       *[player] Вас ждут. Если вы не ответите, за вас будет играть бот.
    }
i-am-here = Я здесь
keep-waiting = Подождать ещё
refused-too_soon = Подождите ещё немного.
refused-members_seat = Это место члена клуба. Войдите в аккаунт, чтобы занять его.
refused-link_expired = По этой ссылке держали место партнёра, но больше не держат. Можно сесть на другое место.
refused-bad_request = Клуб не понял запрос. Обновите страницу.
refused-bad_message = { refused-bad_request }
refused-stale_version = Тем временем игра ушла вперёд.
refused-not_your_turn = Сейчас не ваш ход.
refused-illegal_action = Сейчас так сыграть нельзя.
refused-bad_moment = Эта раздача окончена. Выберите момент внутри раздачи.
refused-not_practice = Подсказки и возврат хода есть только за тренировочным столом.
refused-not_alone = Вернуть ход можно, только играя с одними ботами.
refused-changed = Аккаунт только что изменился. Попробуйте ещё раз.
