yes = Taip
no = Ne
and = {" "}ir{" "}
close = Uždaryti
home = Į pradžią
rules = Taisyklės
game = Žaidimas
players = Žaidėjai
seats = Vietos
connecting = Jungiamasi…
reconnecting = Nėra ryšio. Jungiamasi…
nothing-here = Čia nieko nėra

home-title = Sėskite prie stalo
home-lead = Žaiskite su draugais arba botais. Nemokamai ir be registracijos.
colophon = „Kozyr“ yra laisvoji programa. Figūrų piešiniai: Adrian Kennard.
play-now = Žaisti su botais
play-again = Vėl su botais: { $game }
more-games = Kiti žaidimai
    .named = { more-games }: { $games }
other-ways = Pamoka, draugai, taisyklės
take-lesson = Išmokti per 5 minutes
with-friends = Su draugais
return-to-table = Grįžti
waiting-for-players = Laukiama žaidėjų
against-bots = Su botais

guest-names = Klevas, Beržas, Šermukšnis, Uosis, Kedras, Gluosnis, Žilvitis, Dobilas, Viržis, Kadagys
bot-names = Lapė, Pelėda, Briedis, Kiškis, Lūšis, Vilkas, Lokys, Varna, Ruonis, Gulbė
bot-name = Botas { $name }
bot-tag = botas

your-name = Jūsų vardas
occupant-open = Žmogus
occupant-easy = Silpnas botas
occupant-normal = Įprastas botas
occupant-expert = Botas ekspertas
seat-mine = Jūs
seat-left = Varžovas kairėje
seat-partner = Jūsų partneris
seat-right = Varžovas dešinėje
seat-number = { $seat } vieta
seat-team = { $team } komanda
seat-open = Laisva vieta
seat-held = vieta saugoma

waiting-for = Partija prasidės, kai atsisės dar { $count ->
        [one] vienas žaidėjas
        [few] { $count } žaidėjai
       *[other] { $count } žaidėjų
    }.
match-begins = Partija prasidėjo
sit-down = Sėsti prie stalo
sit-here = Sėsti čia
move-here = Persėsti
add-bot = Sodinti botą
free-seat = Atlaisvinti
invite = Pakvieskite draugų
invitation-link = Kvietimo nuoroda
invitation-text = Sužaiskime! { $game }
copy-link = Kopijuoti nuorodą
share-link = Dalytis
copied = Nukopijuota. Nusiųskite ją draugams.
copy-by-hand = Nuoroda pažymėta: nukopijuokite ją patys.
qr-code = Kvietimo QR kodas
reach-anywhere = Nusiųskite nuorodą. Draugams registruotis nereikia.
reach-local-network = Nuoroda veikia draugams tame pačiame „Wi-Fi“ tinkle.
reach-this-computer = Ši nuoroda veikia tik šiame kompiuteryje.
    .near = Draugams jūsų „Wi-Fi“ tinkle paleiskite klubą iš naujo štai taip. Viskas išliks:
    .far = Kaip pasiekti toliau esančius draugus

claim-offer = Ar žaidėte čia kitoje naršyklėje?
claim-seat = Aš – { $name } ({ $seat } vieta)
claim-waiting = Laukiama, kol kitas žaidėjas patvirtins, kad tai jūs.
claim-asked = Kažkas iš kitos naršyklės ({ $claimant }) prašo šios vietos: { $name }. Jei sutiksite, ji atiteks nuo kito dalijimo.
claim-approve = Įleisti
claim-refuse = Atmesti
claim-done = { $name } dabar žaidžia šioje vietoje: { $holder }. Patvirtino { $approver }.

refused-unknown = Nepavyko. Bandykite dar kartą.
refused-offline = Nėra ryšio su klubu. Patikrinkite ryšį ir bandykite dar kartą.
refused-unavailable = Klubas trumpam užimtas. Bandykite dar kartą.
refused-stale_client = Klubas atnaujintas. Įkelkite puslapį iš naujo.
refused-rate_limited = Per dažnai. Truputį palaukite ir bandykite dar kartą.
refused-too_many_sockets = Šioje naršyklėje arba šiame tinkle atverta per daug klubo puslapių. Kelis užverkite.
refused-too_large = Per ilga. Sutrumpinkite ir bandykite dar kartą.
refused-unauthorized = Klubas neatpažįsta šios naršyklės. Leiskite slapukus ir įkelkite puslapį iš naujo.
refused-wrong_origin = Klubas nelaukia svečių šiuo adresu. Jo šeimininkas turi nurodyti --public-url.
refused-bad_name = Varde turi būti nuo 1 iki 32 matomų ženklų.
refused-bad_seats = Taip susodinti negalima. Bent viena vieta turi būti žmogui.
refused-bad_table = Viena iš stalo taisyklių nurodyta netinkamai.
refused-no_page = Tokio puslapio nėra. Patikrinkite nuorodą.
refused-no_table = Tokio stalo nėra. Patikrinkite nuorodą.
refused-table_unreadable = Šio stalo įrašas sugadintas. Praneškite klubo šeimininkui.
refused-table_closed = Šis stalas uždarytas.
refused-table_full = Prie šio stalo laisvos vietos nėra.
refused-seat_taken = Šią vietą ką tik užėmė.
refused-already_started = Partija jau prasidėjo.
refused-already_seated = Jūs jau turite vietą prie šio stalo.
refused-not_host = Tai gali tik stalo šeimininkas.
refused-not_seated = Jūs neturite vietos prie šio stalo.
refused-not_finished = Partija dar nebaigta.
refused-seat_connected = Šis žaidėjas dabar yra prie stalo.
refused-nobody_to_approve = Prie stalo nėra kito žaidėjo, kuris patvirtintų, kad tai jūs.
refused-no_claim = Į šį prašymą jau atsakyta.
claim-title = Paprašyti vietos
    .about = Jei kitas žaidėjas sutiks, vieta bus jūsų nuo kito dalijimo. Žaisite kaip naujas svečias, šiuo vardu.
    .ask = Paprašyti vietos
claim-granted = Nuo kito dalijimo { $claimant } žaidžia šioje vietoje: { $name }. Patvirtino { $approver }. Kol kas žaidžia botas.
claim-yours = Jūsų vietoje iš kitos naršyklės žaidžia { $name }.
claim-saw-hand = Tas, kas sėdėjo jūsų vietoje, matė jūsų šio dalijimo kortas.
waiting-for-return = Visos vietos užimtos. Partija prasidės, kai šis puslapis bus atvertas visiems.
sit-elsewhere = Sėsti į kitą vietą
decline-seat = Ne, ačiū
the-host = stalo šeimininkas
awaited-missing = Laukiama: { $name }. Nėra ryšio.
awaited-idle = Jau ilgai laukiama: { $name }.
awaited-soon = Po minutės galėsite tęsti be šio žaidėjo.
go-on-without = Kviesti botą
take-over-as-host = Tapti stalo šeimininku
hurried = { $role ->
        [again] { $name }: pakartotinis įspėjimas. Jei ėjimo nebus, žais botas.
        [host] Įspėjimas išsiųstas: { $name }. Jei neatsakys, stalas turės naują šeimininką.
       *[player] Įspėjimas išsiųstas: { $name }. Jei neatsakys, žais botas.
    }
hurried-me = { $role ->
        [again] Jūsų laukia. Jei dabar neatliksite ėjimo, už jus žais botas.
        [host] Jūsų laukia. Jei neatsakysite, stalo šeimininku taps kitas žaidėjas.
       *[player] Jūsų laukia. Jei neatsakysite, už jus žais botas.
    }
i-am-here = Aš čia
keep-waiting = Dar palaukti
refused-too_soon = Dar truputį palaukite.
refused-members_seat = Ši vieta priklauso klubo nariui. Prisijunkite, kad ją užimtumėte.
refused-link_expired = Šia nuoroda buvo laikoma partnerio vieta, bet ji nebelaikoma. Galite sėsti į kitą vietą.
refused-bad_request = Klubas nesuprato užklausos. Perkraukite puslapį.
refused-bad_message = { refused-bad_request }
refused-stale_version = Tuo metu žaidimas pajudėjo toliau.
refused-not_your_turn = Dabar ne jūsų eilė.
refused-illegal_action = Dabar taip žaisti negalima.
refused-bad_moment = Tas dalijimas baigtas. Pasirinkite akimirką dalijimo viduje.
refused-not_practice = Patarimai ir ėjimo grąžinimas galimi tik prie treniruočių stalo.
refused-not_alone = Grąžinti ėjimą galima tik žaidžiant vien su botais.
refused-changed = Paskyra ką tik pasikeitė. Bandykite dar kartą.
