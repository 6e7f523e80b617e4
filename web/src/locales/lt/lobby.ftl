speed-none = Be laikmačio
speed-slow = Lėtai, { $seconds } s
speed-normal = Įprastai, { $seconds } s
speed-fast = Greitai, { $seconds } s
speed-other = { $seconds } s
clock = Laikas ėjimui
    .about = Kiekvienam dalijimui dar skiriama dvigubai didesnė atsarga. Jai pasibaigus ėjimą atlieka botas. Be laikmačio stalas gali laukti nors ir kelias dienas.
    .about-days = Ilgoji partija: užsukite, kai jūsų ėjimas, o tarp ėjimų puslapį užverkite. Pasibaigus laikui, ėjimą padarys botas.

find-opponents = Rasti varžovų

is-rated = Reitinguojama partija
    .about = Rezultatas keičia žaidėjų reitingą, o pasitraukimas laikomas pralaimėjimu.
occupant-partner = Pagal mano nuorodą
keep-for-partner = Palikti partneriui
seat-for-partner = Vieta partneriui
link-for = Nuoroda
    .partner = Partneriui
    .anybody = Kitiems
move-on = Persodinti
remove-player = Pašalinti

no-spectators = Čia vyksta partija be žiūrovų.
take-bots-seat = Pakeisti botą
seat-booked = Prie stalo sėsite nuo kito dalijimo. Neužverkite šio puslapio.
stands-in-for = { $name } ne prie stalo, kol kas žaidžia botas.
leave-rated = Jei negrįšite iki pabaigos, reitinge bus įskaitytas pralaimėjimas. Dažnai pasitraukiant teks palaukti.

panel-chat = Pokalbiai
panel-people = Kas prie stalo
chat-unread = Pokalbiai: naujos žinutės
chat-lines = Žinutės
chat-empty = Dar niekas nieko nepasakė.
chat-message = Jūsų žinutė
chat-send = Siųsti
chat-watchers = Šiuos pokalbius mato tik žiūrovai.
phrase-hello = Sveiki!
phrase-good-luck = Sėkmės!
phrase-well-played = Gražiai!
phrase-thanks = Ačiū
phrase-oops = Oi
phrase-one-moment = Minutėlę
phrase-good-game = Gera partija!
phrase-goodbye = Iki

rating-now = Jūsų reitingas: { $rating } ({ $change })
    .small = Partijos su naujokais ar to paties tinklo žaidėjais, pakartotiniai tos pačios dienos susitikimai ir partijos, paliktos esant 0:0, reitingą keičia mažai.
rating-spared = Partiją paliko kitas žaidėjas, todėl jūsų reitingas nepasikeitė.
outcome-won = Pergalė
outcome-lost = Pralaimėjimas
outcome-left = Pasitraukimas
open-match = Atverti

refused-no_player = Tokio žaidėjo nėra.
refused-must_wait = Neseniai palikote kelias partijas, todėl viešų ir reitinguojamų stalų teks palaukti. Su botais ir draugais žaisti galite.
refused-removed = Šeimininkas pašalino jus nuo šio stalo.
refused-out_of_range = Jūsų reitingas netinka šiam stalui.
refused-not_reclaimable = Susigrąžinti vietą galima tik uždaroje partijoje be reitingo, ne ilgojoje ir ne lygoje.
refused-muted = Moderatorius laikinai uždraudė jums rašyti.
refused-phrases_only = Kol vyksta įskaitinis žaidimas, galima naudoti tik paruoštas frazes.
refused-bad_chat = Žinutėje turi būti nuo 1 iki 200 įprastų ženklų.
forfeit = { $who ->
        [me] Palikote stalą, todėl partija pralaimėta
        [won] { $names } paliko stalą, todėl laimite jūs
       *[other] Techninis pralaimėjimas: { $names } paliko stalą
    }
refused-clock_needed = Viešam ar reitinguojamam stalui reikia vieno iš įprastų laikmačių.
refused-not_ratable = Reitinguojama partija turi būti įprasto ilgio.
refused-bad_range = Mažiausias reitingas didesnis už didžiausią.
refused-own_account = Čia jau yra kita jūsų paskyra. Narys ir jo botai laikomi vienu žaidėju.
refused-blocked_here = Prie šio stalo yra žaidėjas, kurį užblokavote.
refused-too_many_seats = Jūs ar kiti jūsų tinklo žaidėjai jau sėdite prie per daug viešų ar reitinguojamų stalų. Pirma baikite arba palikite vieną.
refused-too_many_listed = Jūs ar kiti jūsų tinklo žaidėjai turite per daug laukiančių viešų stalų. Pirma palikite vieną.
speed-day = Para
speed-days = Trys paros
refused-not_slow = { refused-bad_request }
refused-your_turn_now = Jau jūsų ėjimas.
refused-fixture_closed = Šis susitikimas jau sužaistas, vyksta arba dabar ne jo laikas.
to-league = Į lygą
leave-league = Jei negrįšite iki partijos pabaigos, jūsų pusei bus įskaitytas pralaimėjimas.
