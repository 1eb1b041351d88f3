import { reportToXapi } from '../lessons/reporting/xapi.js';
import { expose } from './expose.js';

expose({ reportToXapi });
