any = Nesvarbu
rated = Reitinguojama
casual = Be reitingo

lobby = Stalai
quick-matches = Greita partija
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
bots-not-rated = Su botu pradėta partija nereitinguojama.
has-spectators = Žiūrovai
    .about = Jie nemato kortų rankose, o jų pokalbių nemato žaidėjai.
rating-lowest = Reitingas nuo
rating-highest = Reitingas iki

mute = Nutildyti
unmute = Nebetildyti

profile = Profilis
is-member = Klubo narys
is-guest = Svečias
is-bot-account = Šia paskyra žaidžia programa
leaders = Geriausi žaidėjai
    .about = Klubo nariai pagal reitingą. Į sąrašą patenkama sužaidus reitinguojamą partiją su tais, kurie jau baigė penkias. Klaustukas dingsta maždaug po dešimties tokių partijų.
no-leaders = Sąraše dar nieko nėra.
rating-of = Reitingas { $rating }
rating-chart = Reitingas nuo { $first } iki { $last }. Žemiausias { $lowest }, aukščiausias { $highest }.
rated-matches = Reitinguotų partijų: { $count }
tally-won = Laimėta partijų
tally-lost = Pralaimėta partijų
tally-left = Palikta partijų
match-history = Partijos
no-matches = Baigtų partijų dar nėra.
earlier-matches = Ankstesnės

rated-targets = Šiame žaidime – iki { $least }–{ $most }.
