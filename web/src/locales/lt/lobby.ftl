any = Nesvarbu
rated = Reitinguojama
casual = Be reitingo
speed-none = Be laikmačio
speed-slow = Lėtai, { $seconds } s
speed-normal = Įprastai, { $seconds } s
speed-fast = Greitai, { $seconds } s
speed-other = { $seconds } s
clock = Laikas ėjimui
    .about = Kiekvienam dalijimui dar skiriama dvigubai didesnė atsarga. Jai pasibaigus ėjimą atlieka botas. Be laikmačio stalas gali laukti nors ir kelias dienas.

lobby = Stalai
find-opponents = Rasti varžovų
quick-match-of = Greita partija: { $game }
filters = Filtrai{ $count ->
        [0] {""}
       *[other] {" "}({ $count })
    }
filter-pack = Kortų malkoje
clear-filters = Išvalyti filtrus
tables-in-play = Žaidžiama
no-tables = Dabar tokių stalų nėra.
no-tables-pass = Jūsų filtrų niekas neatitinka.
seats-taken = { $taken } iš { $seats }
bots-count = botų: { $count }
rating-range = Reitingas { $lowest }–{ $highest }
join-table = Sėsti
watch = Stebėti

searching = Ieškoma varžovų…
seeking = Dabar ieško, įskaitant jus: { $count }
stop-searching = Nebeieškoti
nobody-yet = Žmonių kol kas trūksta. Galite pradėti su botais, be reitingo: kas ateis, pakeis botą tarp dalijimų.
start-with-bots = Pradėti su botais
join-others = Sėsti prie stalo, kur yra vietos
must-wait = Palaukite { $minutes } min.

access = Kas gali ateiti
is-public = Rodyti visiems
    .about = Tokį stalą ras ir prie jo sės bet kas. Kitaip – tik turintys nuorodą.
is-rated = Reitinguojama partija
    .about = Rezultatas keičia žaidėjų reitingą, o pasitraukimas laikomas pralaimėjimu.
bots-not-rated = Su botu pradėta partija nereitinguojama.
has-spectators = Žiūrovai
    .about = Jie nemato kortų rankose, o jų pokalbių nemato žaidėjai.
rating-lowest = Reitingas nuo
rating-highest = Reitingas iki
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
mute = Nutildyti
unmute = Nebetildyti
phrase-hello = Sveiki!
phrase-good-luck = Sėkmės!
phrase-well-played = Gražiai!
phrase-thanks = Ačiū
phrase-oops = Oi
phrase-one-moment = Minutėlę
phrase-good-game = Gera partija!
phrase-goodbye = Iki

profile = Profilis
is-member = Klubo narys
is-guest = Svečias
is-bot-account = Šia paskyra žaidžia programa
leaders = Geriausi žaidėjai
    .about = Klubo nariai pagal reitingą. Į sąrašą patenkama sužaidus reitinguojamą partiją su tais, kurie jau baigė penkias. Klaustukas dingsta maždaug po dešimties tokių partijų.
no-leaders = Sąraše dar nieko nėra.
rating-of = Reitingas { $rating }
rating-now = Jūsų reitingas: { $rating } ({ $change })
    .small = Partijos su naujokais ar to paties tinklo žaidėjais, pakartotiniai tos pačios dienos susitikimai ir partijos, paliktos esant 0:0, reitingą keičia mažai.
rating-spared = Partiją paliko kitas žaidėjas, todėl jūsų reitingas nepasikeitė.
rating-chart = Reitingas nuo { $first } iki { $last }. Žemiausias { $lowest }, aukščiausias { $highest }.
rated-matches = Reitinguotų partijų: { $count }
tally-won = Laimėta partijų
tally-lost = Pralaimėta partijų
tally-left = Palikta partijų
outcome-won = Pergalė
outcome-lost = Pralaimėjimas
outcome-left = Pasitraukimas
match-history = Partijos
no-matches = Baigtų partijų dar nėra.
earlier-matches = Ankstesnės
open-match = Atverti

refused-no_player = Tokio žaidėjo nėra.
refused-must_wait = Neseniai palikote kelias partijas, todėl viešų ir reitinguojamų stalų teks palaukti. Su botais ir draugais žaisti galite.
refused-removed = Šeimininkas pašalino jus nuo šio stalo.
refused-out_of_range = Jūsų reitingas netinka šiam stalui.
refused-not_reclaimable = Susigrąžinti vietą galima tik prie uždaro stalo be reitingo.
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
rated-targets = Šiame žaidime – iki { $least }–{ $most }.
refused-bad_range = Mažiausias reitingas didesnis už didžiausią.
refused-own_account = Čia jau yra kita jūsų paskyra. Narys ir jo botai laikomi vienu žaidėju.
refused-blocked_here = Prie šio stalo yra žaidėjas, kurį užblokavote.
refused-too_many_seats = Jūs ar kiti jūsų tinklo žaidėjai jau sėdite prie per daug viešų ar reitinguojamų stalų. Pirma baikite arba palikite vieną.
refused-too_many_listed = Jūs ar kiti jūsų tinklo žaidėjai turite per daug laukiančių viešų stalų. Pirma palikite vieną.
