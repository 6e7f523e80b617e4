twenty-five-name = Dvidešimt penki
    .about = Airių žaidimas: nuo 2 iki 10 žaidėjų, po vieną arba komandomis. Kiekvienas kirtis – 5 taškai.
