tournaments = Turnyrai
    .about = Laikas rodomas pagal jūsų laikrodį. Dalyvauti gali visi, ir svečiai.
no-tournaments = Turnyrų kol kas nenumatyta.
played-on = Sužaista: { $day }
calendar-feed = Į mano kalendorių
new-tournament = Naujas turnyras
create-tournament = Sukurti turnyrą
members-hold-tournaments = Turnyrą gali surengti bet kuris klubo narys. Kad juo taptumėte, tereikia susikurti slaptažodį.
entrant-count = Dalyvių: { $count }
a-bot = botas
yes-do = Taip: { $words }

format = Sistema
    .swiss = Šveicariška sistema
    .knockout = Atkrintamosios
    .duplicate = Dublikatinis
format-about =
    .swiss = Visi žaidžia kiekvieną turą, po kelis dalijimus, su panašų rezultatą turinčiais.
    .knockout = Žaidžiamos visos partijos. Geresnioji kiekvieno stalo pusė eina toliau.
    .duplicate = Prie visų stalų tos pačios kortos, o jus lygina su žaidusiais jūsiškėmis. Sėkmė nieko nelemia.
tournament-field =
    .name = Pavadinimas (neprivaloma)
    .start = Pradžia
    .public = Kitaip jį ras tik turintys nuorodą.
    .players = Prie stalo
    .rounds = Turų
    .deals = Dalijimų ture
    .size = Daugiausia dalyvių
repeats = Kartoti
    .never = Vieną kartą
    .daily = Kasdien
    .weekly = Kas savaitę

tournament-status =
    .coming = Vyksta registracija
    .running = Žaidžiama
    .finished = Baigta
    .cancelled = Atšaukta
    .dropped = Neįvyko
tournament-hours = { $day }, nuo { $from } maždaug iki { $to }
starts-in =
    .days = Po { $days } d.
    .hours = Po { $hours } val. { $minutes } min.
    .minutes = Po { $minutes } min.{ $seconds ->
        [0] {""}
       *[other] {" "}{ $seconds } s
    }
tournament-commitment = Klubas jau užfiksavo visus dalijimus šiuo atspaudu:
tournament-soon = { $name }: pradžia { $minutes ->
        [0] dabar.
       *[other] po { $minutes } min.
    }
table-is-ready = { $name }: jūsų stalas laukia.

enter-tournament = Dalyvauti
enter-as-partner = Dalyvauti poroje
check-in = Aš čia
withdraw = Pasitraukti
bring-partner = Pakviesti partnerį
    .about = Kas užsiregistruos šia nuoroda, žais su jumis. Kitaip partneris bus paskirtas.
cancel-tournament = Atšaukti turnyrą
cancel-series = Atšaukti ir nebekartoti
entry =
    .early = Jūs užsiregistravote. Grįžkite po { $hour } ir patvirtinkite, kad esate čia.
    .due = Patvirtinkite, kad esate čia, kitaip nebūsite pasodinti prie stalo.
    .missed = Turnyras prasidėjo be jūsų.
    .late = Prie stalo sėsite kitame ture.
    .checked_in = Jūs dalyvaujate. Likite klube: būsite nuvesti prie stalo.
    .playing = Jūs dalyvaujate. Jei kitame ture turėsite stalą, būsite prie jo nuvesti.
    .withdrawn = Jūs pasitraukėte iš šio turnyro.
    .no_show = Laiku neatėjote prie stalo, todėl vietą užėmė botas.
    .removed = Organizatorius pašalino jus iš šio turnyro.
competitor =
    .entered = sąraše
    .checked_in = vietoje
    .playing = dalyvauja
    .withdrawn = pasitraukė
    .no_show = neatvyko
    .removed = pašalinimas

podium = Pakyla
standings = Lentelė
    .table = Turnyro lentelė
    .place = Nr.
    .score = Taškai
    .round = Turas
    .opponents = Varž.
tie-breaks =
    .swiss = Taškai – jūsų persvara prieš stalo varžovus. Esant lygybei lemia vidutiniai varžovų taškai (Varž.), tada geriausias turas, tada pradinė eilė.
    .duplicate = Taškai – jūsų persvara prieš žaidusius tomis pačiomis kortomis. Esant lygybei lemia vidutiniai varžovų taškai (Varž.), tada geriausias turas, tada pradinė eilė.
    .knockout = Pagal pasiektą turą, tada vietą prie stalo, tada pradinę eilę.
results-csv = Rezultatai CSV formatu
pairings = Stalai
bracket = Tinklelis
boards = { $number } turas pagal dalijimus
bye = Laisvas turas
round-number = { $number } turas
round-deal = { $deal } dalijimas iš { $deals }
round-over = Jūsų turas baigtas
to-tournament = Į turnyrą
leave-tournament = Jei negrįšite iki šio stalo žaidimo pabaigos, iškrisite iš turnyro.
season = Šis sezonas
    .about = Sezonas – metų ketvirtis. Už kiekvieną turnyrą skiriamas taškas už dalyvavimą ir po tašką už kiekvieną likusį žemiau.
    .played = turnyrų: { $count }
trophies = Apdovanojimai
    .place = { $place } vieta

refused-no_tournament = Tokio turnyro nėra. Patikrinkite nuorodą.
refused-bad_tournament = Vienas iš turnyro nustatymų netinkamas.
refused-bad_start = Turnyras turi prasidėti ne praeityje ir ne vėliau kaip po 90 dienų.
refused-too_many_tournaments = Jūs jau numatėte dešimt turnyrų.
refused-tournament_full = Visos turnyro vietos užimtos.
refused-no_such_pair = Ši partnerio nuoroda nebegalioja. Galite registruotis be poros.
refused-out_of_tournament = Jūs iškritote iš šio turnyro.
refused-entries_closed = Registracija į šį turnyrą baigta.
refused-not_organiser = Tai gali tik organizatorius.
