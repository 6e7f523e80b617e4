no-own-matches = Šioje naršyklėje dar nežaidėte.
    .in_progress = Dabar nesėdite prie jokio stalo.
    .over = Čia kol kas tuščia.
    .files = Failų dar neatvėrėte.

remove-file = Pašalinti
    .title = Pašalinti šią partiją?
    .about = Klube laikoma kopija ir jos analizė bus ištrintos, o nuorodos į ją nebeveiks. Jūsų failas liks, koks buvęs.
    .keep = Palikti
    .done = Partija pašalinta.
