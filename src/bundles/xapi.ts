import { reportToXapi } from '../lms/xapi.js';
import { expose } from './expose.js';

expose({ reportToXapi });
