import 'blunt-trauma';
import 'blunt-trauma/themes/manga.css';
