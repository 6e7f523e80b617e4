replay-title = { $game }: partijos peržiūra
replayed-round = Šveicariškos sistemos turnyro turas.
    .day = Dienos dalijimai.
    .duplicate = Dublikatinio turnyro turas.
    .penalty = Turo bauda: { $sides }.
    .points = Turo taškai: { $sides }.
unnamed-player = { $seat } žaidėjas
step = Kitas ėjimas
    .back = Ankstesnis ėjimas
    .deal = Dalijimas
open-cards = Visos kortos atverstos
whose-play = Žaidėjas
    .all = Visi
link-to-moment = Nuoroda į šią akimirką
only-yours = Šią partiją galite atverti tik jūs.
    .today = Iki dienos pabaigos šiuos dalijimus galite atverti tik jūs.
to-the-table = Prie stalo
play-on = Žaisti nuo čia
    .about = Treniruotė prieš stipriausius botus. Jūsų vieta: { $name }.
    .round = Šiuo dalijimu prasidės įprasta partija.

review = Eksperto analizė
    .start = Analizuoti partiją
    .mistakes = Brangiausios klaidos
reviewing = Išanalizuota dalijimų: { $done } iš { $deals }
    .waiting = Ekspertas pradeda analizę. Galite išeiti ir grįžti vėliau.
mistake = { $played } – geriau: { $best }
mistakes-in = Sprendimų: { $decisions }. Aiškių klaidų: { $mistakes }.
    .all = Rodyti visas
    .fewer = Rodyti tik tris
chances = Tikimybė laimėti: { $name }
    .about = Pagal dalijimus, žaidėjo akimis. Taškas – klaida. Paspauskite, jei norite pereiti.
    .round = Turas vertinamas kaip ilgos partijos pradžia.
    .told = Tikimybė laimėti kito nuo { $lowest } iki { $highest }.
    .hindsight = Žinant kortas (punktyras)

choice = { $name }: { $action }
    .forced = Kito ėjimo taisyklės neleido.
    .hidden = Šio žaidėjo galimybės paslėptos kartu su kortomis.
    .unreviewed = Išanalizavus šį dalijimą, čia bus kiekvieno ėjimo įvertis.
judged = Klaida: tikimybė laimėti sumažėjo { $loss }. Geriau: { $best }.
    .best = Ekspertas pritaria.
    .sound = Ne klaida: skirtumas nuo geriausio ėjimo neviršija paklaidos.
    .unlucky = Kortoms taip išsidėsčius geriau būtų buvę { $best }, bet to žinoti buvo neįmanoma.
worths = Ėjimas
    .chance = Tikimybė laimėti
    .hindsight = Žinant kortas
    .played = sužaista
    .about = Tikimybė įvertinta pagal tai, ką matė žaidėjas; ± – paklaida. „Žinant kortas“ – pagal tikrąjį kortų išsidėstymą: tai sėkmė, o ne meistriškumas.

record-file = Peržiūrėkite bet kuriame „Kozyr“ klube išsaugotą partiją ir gaukite eksperto analizę.
    .choose = Pasirinkti failą
    .about = Klubas išsaugos kopiją; ją matys visi, turintys nuorodą. Ji ištrinama kartu su jūsų paskyra.
    .mine = Jūsų partijos šiame klube
broken-record = { $where ->
        [action] Įraše yra klaida: { $deal } dalijimas, { $action } ėjimas.
        [deal] Įraše yra klaida: { $deal } dalijimas.
       *[file] Šio failo nepavyksta perskaityti kaip partijos įrašo.
    }
refused-record_too_large = Failas per didelis: įrašas gali būti ne didesnis kaip 2 MB.
refused-no_replay = Tokios partijos nėra. Patikrinkite nuorodą.
refused-too_many_reviews = Eilėje per daug analizių. Pabandykite kiek vėliau.
refused-too_long_to_review = Klubas analizuoja ne ilgesnes kaip 200 dalijimų partijas.
